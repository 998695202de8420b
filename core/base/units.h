// Sizes and times as people read them: three significant digits and a unit.
#pragma once

#include "core/base/message.h"

#include <cstdint>

namespace cldeck {

constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;

struct TimeUnit {
    Message pattern; // "%1 ms"
    double nanoseconds = 1;
};

/// The largest unit in which the time is at least 1.
TimeUnit timeUnitFor(double nanoseconds);

Message formatBytes(std::uint64_t bytes);
/// From five digits on, in groups of three with a narrow space between them, which no language misreads.
std::string formatCount(std::uint64_t count);
/// With three significant digits and an SI prefix, as in "12.5 GFLOP/s".
std::string formatRate(double perSecond, std::string_view unit);
Message formatDuration(double nanoseconds);

inline Message formatDuration(std::uint64_t nanoseconds)
{
    return formatDuration(static_cast<double>(nanoseconds));
}
/// Formats a percentage, such as "12.3%".
std::string formatShare(double part, double whole);
/// "1.20 GiB/s"; empty without a time or without bytes.
Message formatBandwidth(std::uint64_t bytes, std::uint64_t nanoseconds);

} // namespace cldeck
