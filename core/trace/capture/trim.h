// Writes a part of a trace into a new one that is small enough to send, and tells what that gives away.
#pragma once

#include "core/trace/capture/private_items.h"

namespace cldeck {

struct TrimOptions {
    enum class Contents : std::uint8_t { All, Inputs, None };
    Contents contents = Contents::All;
    /// In nanoseconds from the start of the recording. Before `since`, what later calls need is kept, and folded.
    std::uint64_t since = 0;
    std::uint64_t until = UINT64_MAX;
};

struct Trimmed {
    std::uint64_t calls = 0;
    std::uint64_t bytesBefore = 0;
    std::uint64_t bytesAfter = 0;
    std::vector<PrivateItem> privateItems = {};
    std::vector<Message> remarks = {};
};

Result<Trimmed> trim(const trace::Trace& trace, const TrimOptions& options, const fs::path& output,
                     const std::stop_token& stop);

} // namespace cldeck
