#include "core/device_debug/group_log.h"

#include <algorithm>

namespace cldeck {

std::uint64_t LogRecord::word(std::size_t index) const
{
    return payload.size() >= 8 * (index + 1) ? loadAs<std::uint64_t>(&payload[8 * index]) : 0;
}

std::string_view LogRecord::value() const
{
    using enum LogSite::Kind;
    const std::size_t skipped = site->kind == Store ? 8 : site->kind == Atomic ? 16 : 0;
    return payload.substr(std::min(skipped, payload.size()));
}

LogRecord GroupLog::read(std::size_t item, std::size_t& offset) const
{
    const std::string_view records = items[item].records;
    if (offset + 8 > records.size())
        return {};
    const auto number = loadAs<std::uint32_t>(&records[offset]);
    const std::size_t bytes = loadAs<std::uint32_t>(&records[offset + 4]);
    // A stray write of the kernel's may have hit the log.
    if (number == 0 || number >= legend->sites.size() || bytes > records.size() - offset - 8)
        return {};
    const std::size_t start = std::exchange(offset, offset + 8 + ((bytes + 7) / 8 * 8)) + 8;
    return {&legend->sites[number], number, records.substr(start, bytes)};
}

std::uint64_t GroupLog::mostWords() const
{
    return std::ranges::max_element(items, {}, &ItemLog::words)->words;
}

} // namespace cldeck
