// Where the time of a period went, in all and for each device.
#pragma once

#include "core/trace/performance/timeline.h"

#include <optional>

namespace cldeck {

/// Each moment counts once, for the first share that was active then, so the shares add up to the period.
struct TimeShare {
    const char* key; // In JSON.
    Message label;
    std::optional<Work> work; // Selects the colour. Empty for the host's own code.
    std::uint64_t nanoseconds = 0;
};

struct TimeSummary {
    Period period;
    std::vector<TimeShare> shares; // Kernels, transfers, builds, other calls, the host's own code, and the recorder.
    std::uint64_t deviceIdle = 0;  // The sum of builds, other calls and the host's own code.
    Message finding = {};

    /// The period without the recorder's share.
    [[nodiscard]] std::uint64_t applicationTime() const { return period.length() - shares.back().nanoseconds; }

    /// A share as a percentage of that. Empty for the recorder's own.
    [[nodiscard]] std::string percentageOf(const TimeShare& share) const;
};

TimeSummary summaryOf(const Timeline& timeline, const Period& period);

/// The recorder's share of such a summary.
std::uint64_t recorderTimeIn(const Timeline& timeline, const Period& period);

/// A time range in which a device had nothing to do.
struct IdleGap : Period {
    /// The group of calls that filled most of the gap; `none` for the host's own code.
    std::uint32_t cause = trace::none;
    std::uint64_t causeTime = 0;
    trace::CallIndex next = trace::none; // The command that ended the gap.
};

struct DeviceUse {
    std::uint64_t kernels = 0;
    std::uint64_t transfers = 0;
    std::uint64_t overlap = 0; // The time in which kernels and transfers both ran.
    std::uint64_t idle = 0;
    std::uint64_t uploaded = 0; // Bytes transferred and the time taken, for each direction.
    std::uint64_t uploadTime = 0;
    std::uint64_t downloaded = 0;
    std::uint64_t downloadTime = 0;
    std::vector<IdleGap> gaps = {}; // The longest ten.
};

/// Returns one entry for each of Timeline::devices, in that order.
std::vector<DeviceUse> deviceUses(const Timeline& timeline, const Period& period);
Message describeGap(const Timeline& timeline, const IdleGap& gap);

} // namespace cldeck
