// A period's calls, memory commands and launches, added up by group; and two timelines compared kernel by kernel.
#pragma once

#include "core/data/verdict.h"
#include "core/model/timing.h"
#include "core/trace/performance/timeline.h"

namespace cldeck {

enum class Family : std::uint8_t { Kernels, Memory, Calls };

/// Counts every span of the group that touches the period, each with its whole length.
struct GroupTotal {
    std::uint32_t group = 0;
    std::uint64_t count = 0;
    std::uint64_t nanoseconds = 0;
    std::uint64_t bytes = 0;
    std::uint64_t fastest = UINT64_MAX;
    Span slowest = {};

    void add(const Span& span, std::uint64_t movedBytes);
};

/// Sorted by total time, longest first.
std::vector<GroupTotal> totalsOf(const Timeline& timeline, const Period& period, Family family);
/// Returns the `limit` slowest members of a group, in chronological order.
std::vector<TimedCommand> slowestOf(const Timeline& timeline, const Period& period, std::uint32_t group,
                                    std::size_t limit);

/// The launches of one kernel at one global size, or at one that has become another.
struct KernelChange {
    struct Side {
        std::uint64_t count = 0;
        std::uint64_t nanoseconds = 0;
        double median = 0;
    };

    std::string name;
    std::string global;
    Side before = {};
    Side after = {};
    std::optional<Trend> trend = {}; // Needs at least three launches on each side.
    bool isComparable = true;        // False if only one of the recordings has slowed its kernels.
};

std::vector<KernelChange> compareKernels(const Timeline& before, const Timeline& after);
/// A shorter time is a gain only if the results match.
Message describeChange(const KernelChange& change, Agreement agreement);

} // namespace cldeck
