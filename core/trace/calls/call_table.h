// A trace's calls and totals as rows, the same for the window, the command line and CSV.
#pragma once

#include "core/trace/calls/call_filter.h"

#include <stop_token>

namespace cldeck {

struct CallRow {
    CallRow(const trace::Trace& trace, trace::CallIndex call, Radix radix);

    std::string thread;
    std::string_view function;
    std::string arguments;
    std::string result;
    std::uint64_t start = 0;
    std::optional<std::uint64_t> duration;    // Empty while the call is in flight.
    std::optional<trace::DeviceTimes> device; // Empty if the command failed on the device; `result` then says so.
    bool failed = false;
};

/// These two lists are sorted by total time, longest first, and leave out what was never called.
std::vector<std::pair<std::string_view, trace::FunctionTotal>> functionTotals(const trace::Trace& trace);
std::vector<trace::KernelTotal> kernelTotals(const trace::Trace& trace);

/// Returns the number of rows. The file is replaced only when all of them are written.
Result<std::uint64_t> exportCalls(const trace::Trace& trace, const CallFilter& filter, const fs::path& file,
                                  const std::stop_token& stop);

} // namespace cldeck
