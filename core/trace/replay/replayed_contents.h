// Computes the contents of memory that a trace with only inputs lacks.
#pragma once

#include "core/model/device.h"
#include "core/supervision/supervision.h"
#include "core/trace/format/trace.h"

namespace cldeck {

struct WantedContents {
    std::vector<std::pair<trace::CallIndex, trace::CallIndex>> calls; // The first and the last of each stretch.
    std::optional<std::uint32_t> memory = {}; // If set, only the memory with this index, and its relatives.
};

/// Copies the trace, and adds to the copy what memory holds around the wanted commands, as a replay on the device gives
/// it. The copy then reads like a recording with data. Returns why the first wanted launch that did not run has not.
Result<Message> computeContents(const trace::Trace& trace, const Device& device, const WantedContents& wanted,
                                const fs::path& copy, const Supervision& supervision);

} // namespace cldeck
