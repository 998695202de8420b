#include "core/device_debug/log_difference.h"

#include "core/watch/source_type.h"

#include <cmath>

namespace cldeck {
namespace {

bool hasValue(const LogSite& site)
{
    using enum LogSite::Kind;
    return site.kind == Value || site.kind == Store || site.kind == Result;
}

/// The numbers that a record has assigned. It has no components if there are none.
Layout assignedIn(const LogRecord& record, const LogLegend& legend)
{
    const sim::SourceType type = sim::SourceType(legend.types, record.site->type).innermost();
    Layout layout{type.name(), record.value().size(), {}};
    const bool isVector = type.kind() == TypeEntry::Kind::Vector;
    if (!hasValue(*record.site) || (!isVector && type.kind() != TypeEntry::Kind::Scalar))
        return layout;
    for (std::uint64_t start = 0; type.size() > 0 && start + type.size() <= layout.size; start += type.size()) {
        for (std::uint64_t index = 0; index < (isVector ? type.count() : 1); ++index) {
            if ((record.site->components >> index & 1U) != 0)
                layout.components.push_back({"", type.scalar(), start + (index * scalarSize(type.scalar()))});
        }
    }
    return layout;
}

/// The next statement or value. What comes before the first statement depends on the device's macros.
LogRecord nextCompared(const GroupLog& log, std::size_t item, std::size_t& offset, std::size_t& start)
{
    for (const bool isFirst = offset == 0;;) {
        start = offset;
        const LogRecord record = log.read(item, offset);
        if (record.site == nullptr || record.site->kind == LogSite::Kind::Statement ||
            (!isFirst && hasValue(*record.site)))
            return record;
    }
}

} // namespace

LogComparison compareLogs(const GroupLog& first, const GroupLog& second, std::size_t item)
{
    LogComparison result;
    std::array<std::size_t, 2> offsets = {};
    for (std::array<std::size_t, 2> starts = {}; !result.difference;) {
        const LogRecord ours = nextCompared(first, item, offsets[0], starts[0]);
        const LogRecord theirs = nextCompared(second, item, offsets[1], starts[1]);
        result.isCut =
            (ours.site == nullptr && first.items[item].isCut) || (theirs.site == nullptr && second.items[item].isCut);
        if (result.isCut || (ours.site == nullptr && theirs.site == nullptr))
            break;
        LogDifference found{starts[0], {ours.number, theirs.number}};
        if (ours.site == nullptr || theirs.site == nullptr || ours.site->kind != theirs.site->kind ||
            ours.site->line != theirs.site->line) {
            result.difference = found;
            break;
        }
        const Layout layout = assignedIn(ours, *first.legend);
        result.values += layout.components.empty() ? 0U : 1U;
        if (layout.components.empty() || ours.value() == theirs.value())
            continue;
        const Layout other = assignedIn(theirs, *second.legend);
        const bool isAlike = layout.size == other.size && layout.components == other.components;
        if (other.components.empty() || (isAlike && compare(layout, theirs.value(), ours.value(), {}).mismatches == 0))
            continue;
        found.values = {formatElement(layout, ours.value().data()), formatElement(other, theirs.value().data())};
        if (!isAlike && found.values[0] == found.values[1]) // The devices' macros have chosen different types.
            continue;
        if (!isAlike || compare(layout, theirs.value(), ours.value(), {{}, {}, {}, true, true}).mismatches > 0)
            result.difference = found;
        else if (!result.rounding)
            result.rounding = found;
    }
    return result;
}

std::optional<std::size_t> findNonFinite(const GroupLog& log, std::size_t item,
                                         const std::function<bool(std::uint32_t)>& isWanted)
{
    for (std::size_t offset = 0, start = 0;;) {
        const LogRecord record = nextCompared(log, item, offset, start);
        if (record.site == nullptr)
            return std::nullopt;
        for (const Component& part :
             isWanted(record.number) ? assignedIn(record, *log.legend).components : std::vector<Component>()) {
            if (!std::isfinite(toDouble(loadScalar(part.scalar, &record.value()[part.offset]))))
                return start;
        }
    }
}

} // namespace cldeck
