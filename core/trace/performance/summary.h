// Where the time of a period went, in all and for each device.
#pragma once

#include "core/trace/performance/timeline.h"

#include <optional>

namespace cldeck {

/// Each moment counts once, for the first of these that was going on, so the five add up to the period.
struct TimeShare {
    const char* key; // In JSON.
    Message label;
    std::optional<Work> work; // For its colour. The host's own code has none.
    std::uint64_t nanoseconds = 0;
};

struct TimeSummary {
    Period period;
    std::vector<TimeShare> shares; // Kernels, transfers, builds, other calls, and the host's own code.
    std::uint64_t deviceIdle = 0;  // The last three together.
    Message finding = {};
};

TimeSummary summaryOf(const Timeline& timeline, const Period& period);

/// A stretch in which a device had nothing to do.
struct IdleGap : Period {
    std::uint32_t cause = trace::none; // The group of calls that filled most of it; none for the host's own code.
    std::uint64_t causeTime = 0;
    trace::CallIndex next = trace::none; // The command that ended it.
};

struct DeviceUse {
    std::uint64_t kernels = 0;
    std::uint64_t transfers = 0;
    std::uint64_t overlap = 0; // Of those two.
    std::uint64_t idle = 0;
    std::uint64_t uploaded = 0; // Bytes, and the time that they took.
    std::uint64_t uploadTime = 0;
    std::uint64_t downloaded = 0;
    std::uint64_t downloadTime = 0;
    std::vector<IdleGap> gaps = {}; // The longest ten.
};

/// In the order of Timeline::devices.
std::vector<DeviceUse> deviceUses(const Timeline& timeline, const Period& period);
Message describeGap(const Timeline& timeline, const IdleGap& gap);

} // namespace cldeck
