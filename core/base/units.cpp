#include "core/base/units.h"

#include <fmt/format.h>

#include <array>

namespace cldeck {
namespace {

std::string threeDigits(double value)
{
    const int decimals = (value < 9.995 ? 1 : 0) + (value < 99.95 ? 1 : 0);
    return fmt::format("{:.{}f}", value, decimals);
}

} // namespace

Message formatBytes(std::uint64_t bytes)
{
    if (bytes < 1024)
        return Message::tr("%1 B").with(bytes);
    const std::array units = {Message::tr("%1 KiB"), Message::tr("%1 MiB"), Message::tr("%1 GiB"),
                              Message::tr("%1 TiB")};
    double value = static_cast<double>(bytes) / 1024;
    std::size_t unit = 0;
    for (; value >= 1023.5 && unit + 1 < units.size(); ++unit)
        value /= 1024;
    return units[unit].with(threeDigits(value));
}

TimeUnit timeUnitFor(double nanoseconds)
{
    if (nanoseconds < 999.5)
        return {Message::tr("%1 ns"), 1};
    if (nanoseconds < 999.5e3)
        return {Message::tr("%1 µs"), 1e3};
    if (nanoseconds < 999.5e6)
        return {Message::tr("%1 ms"), 1e6};
    return {Message::tr("%1 s"), 1e9};
}

Message formatDuration(double nanoseconds)
{
    const TimeUnit unit = timeUnitFor(nanoseconds);
    if (nanoseconds < 100)
        return unit.pattern.with(fmt::format("{:.0f}", nanoseconds));
    return unit.pattern.with(threeDigits(nanoseconds / unit.nanoseconds));
}

std::string formatShare(double part, double whole)
{
    const double percent = whole > 0 ? 100 * part / whole : 0;
    return fmt::format("{:.{}f}%", percent, percent < 99.95 ? 1 : 0);
}

Message formatBandwidth(std::uint64_t bytes, std::uint64_t nanoseconds)
{
    if (bytes == 0 || nanoseconds == 0)
        return {};
    const double rate = static_cast<double>(bytes) * 1e9 / static_cast<double>(nanoseconds);
    return Message::tr("%1/s").with(formatBytes(static_cast<std::uint64_t>(std::min(rate, 1e18))));
}

std::string formatCount(std::uint64_t count)
{
    std::string digits = std::to_string(count);
    for (std::size_t end = count < 10'000 ? 0 : digits.size(); end > 3; end -= 3)
        digits.insert(end - 3, "\u202F");
    return digits;
}

std::string formatRate(double perSecond, std::string_view unit)
{
    constexpr std::array prefixes = {"", "k", "M", "G", "T", "P"};
    std::size_t prefix = 0;
    for (; perSecond >= 999.5 && prefix + 1 < prefixes.size(); ++prefix)
        perSecond /= 1000;
    return fmt::format("{:.{}f} {}{}/s", perSecond,
                       perSecond < 9.995   ? 2
                       : perSecond < 99.95 ? 1
                                           : 0,
                       prefixes.at(prefix), unit);
}

} // namespace cldeck
