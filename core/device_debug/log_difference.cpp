#include "core/device_debug/log_difference.h"

#include "core/watch/source_type.h"

#include <fmt/format.h>

#include <algorithm>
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

/// Reads the statements and values of a work-item, and keeps track of where its memory lies.
class ItemReader {
public:
    ItemReader(const GroupLog& log, std::size_t item) : m_log(log), m_item(item)
    {
        // The first work-item logs the arguments for all.
        std::size_t offset = 0;
        for (LogRecord record;
             (record = log.read(0, offset)).site != nullptr && record.site->kind != LogSite::Kind::Statement;) {
            const sim::SourceType type = typeOf(record);
            if (record.site->kind == LogSite::Kind::Argument && record.site->order < log.argumentBytes.size())
                m_areas.push_back({record.site->variable, type.space(), record.word(0),
                                   log.argumentBytes[record.site->order], type.element().innermost().size()});
        }
    }

    /// What comes before the first statement depends on the device's macros, and is passed over.
    LogRecord next()
    {
        for (const bool isFirst = m_offset == 0;;) {
            m_start = m_offset;
            const LogRecord record = m_log.read(m_item, m_offset);
            if (record.site == nullptr || record.site->kind == LogSite::Kind::Statement ||
                (!isFirst && (hasValue(*record.site) || record.site->kind == LogSite::Kind::Atomic)))
                return record;
            if (record.site->kind == LogSite::Kind::Declare && !record.payload.empty()) {
                const std::uint32_t variable = record.site->variable;
                std::erase_if(m_areas,
                              [variable](const Area& area) { return area.variable == variable && area.isOwn; });
                m_areas.push_back({variable, m_log.legend->variables[variable].space, record.word(0),
                                   typeOf(record).size(), typeOf(record).innermost().size(), true});
            }
        }
    }

    /// The offset of the record that next() gave last.
    [[nodiscard]] std::size_t start() const { return m_start; }

    /// "o[3]", or nothing for an address in no argument or variable. Without `space`, it may be in any.
    [[nodiscard]] std::string elementAt(std::optional<unsigned> space, std::uint64_t address) const
    {
        // A later variable may have the place of one that is gone.
        const auto area = std::ranges::find_if(m_areas.rbegin(), m_areas.rend(), [&](const Area& one) {
            return one.space == space.value_or(one.space) && address - one.address < one.bytes;
        });
        if (area == m_areas.rend())
            return {};
        const std::uint64_t size = std::max<std::uint64_t>(area->elementSize, 1);
        const std::uint64_t offset = address - area->address;
        return fmt::format("{}[{}]{}", m_log.legend->variables[area->variable].name, offset / size,
                           offset % size != 0 ? fmt::format(" + {} B", offset % size) : "");
    }

private:
    struct Area {
        std::uint32_t variable = 0;
        unsigned space = 0;
        std::uint64_t address = 0;
        std::uint64_t bytes = 0;
        std::uint64_t elementSize = 1;
        bool isOwn = false; // The variable itself, and not what it points to.
    };

    [[nodiscard]] sim::SourceType typeOf(const LogRecord& record) const
    {
        return {m_log.legend->types, m_log.legend->variables[record.site->variable].type};
    }

    const GroupLog& m_log;
    std::size_t m_item;
    std::size_t m_offset = 0;
    std::size_t m_start = 0;
    std::vector<Area> m_areas;
};

} // namespace

LogComparison compareLogs(const GroupLog& first, const GroupLog& second, std::size_t item)
{
    LogComparison result;
    std::array readers = {ItemReader(first, item), ItemReader(second, item)};
    while (!result.difference) {
        const LogRecord ours = readers[0].next();
        const LogRecord theirs = readers[1].next();
        result.isCut =
            (ours.site == nullptr && first.items[item].isCut) || (theirs.site == nullptr && second.items[item].isCut);
        if (result.isCut || (ours.site == nullptr && theirs.site == nullptr))
            break;
        LogDifference found{readers[0].start(), {ours.number, theirs.number}};
        if (ours.site == nullptr || theirs.site == nullptr || ours.site->kind != theirs.site->kind ||
            ours.site->line != theirs.site->line) {
            result.difference = found;
            break;
        }
        if (ours.site->kind == LogSite::Kind::Store || ours.site->kind == LogSite::Kind::Atomic) {
            found.values = {readers[0].elementAt(ours.site->space, ours.word(0)),
                            readers[1].elementAt(theirs.site->space, theirs.word(0))};
            found.isInTarget = found.values[0] != found.values[1];
        }
        if (found.isInTarget) {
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
        // A kernel may keep an address in an integer.
        if (layout.size == 8 && isAlike && !isReal(layout.components[0].scalar)) {
            const std::string element = readers[0].elementAt({}, loadAs<std::uint64_t>(ours.value().data()));
            if (!element.empty() && element == readers[1].elementAt({}, loadAs<std::uint64_t>(theirs.value().data())))
                continue;
        }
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
    for (ItemReader reader(log, item);;) {
        const LogRecord record = reader.next();
        if (record.site == nullptr)
            return std::nullopt;
        for (const Component& part :
             isWanted(record.number) ? assignedIn(record, *log.legend).components : std::vector<Component>()) {
            if (!std::isfinite(toDouble(loadScalar(part.scalar, &record.value()[part.offset]))))
                return reader.start();
        }
    }
}

} // namespace cldeck
