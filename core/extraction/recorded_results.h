// What each launch of a trace left in memory, and which of that the application went on to read.
#pragma once

#include "core/extraction/recorded_steps.h"

#include <stop_token>

namespace cldeck {

struct RecordedOutput {
    std::size_t argument = 0;
    trace::Snapshot before = {};
    trace::Snapshot after = {};
    std::shared_ptr<const trace::Snapshot> first = {}; // As the first launch that was given this memory found it.
    bool wasFilled = false;              // By the host or a copy. Otherwise, what no launch has written is undefined.
    std::uint64_t readFrom = UINT64_MAX; // The bytes that reach the host, if any.
    std::uint64_t readTo = 0;
};

struct RecordedLaunch {
    std::uint64_t number = 0;
    trace::CallIndex call = 0;
    LaunchShape shape = {};
    trace::ObjectIndex program = trace::none;
    bool isWhole = false; // Whether the trace has all that it left behind.
    std::vector<RecordedOutput> outputs = {};
    Bytes scalars = {}; // Its arguments of built-in types, one after the other.
};

struct RecordedResults {
    std::vector<RecordedLaunch> launches;
    bool anyRead = false;
    std::optional<std::uint64_t> indirectLaunch; // The first that may have reached memory that is no argument of it.
};

Result<RecordedResults> resultsOf(const trace::Trace& trace, const std::stop_token& stop);

} // namespace cldeck
