// What the device did for each of the ranges that the application has named.
#pragma once

#include "core/trace/performance/hotspots.h"
#include "core/trace/performance/totals.h"

namespace cldeck {

/// All ranges of one name. A command counts for a range if the range's thread has enqueued it within.
struct RangeTotal {
    std::string name;
    std::uint64_t count = 0;
    std::uint64_t nanoseconds = 0; // On the host.
    std::uint64_t kernels = 0;     // The device's times, as is `transfers`.
    std::uint64_t transfers = 0;
    Period longest = {};
    std::vector<GroupTotal> commands = {}; // The longest first.
};

/// A range that was never ended lasts to the end.
Period periodOf(const trace::NamedRange& range, const Timeline& timeline);

/// Of the ranges that touch the period, in the order in which they first begin.
std::vector<RangeTotal> rangeTotalsOf(const Hotspots& hotspots, const Period& period);

} // namespace cldeck
