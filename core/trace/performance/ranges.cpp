#include "core/trace/performance/ranges.h"

#include "core/trace/performance/summary.h"

namespace cldeck {

Period periodOf(const trace::NamedRange& range, const Timeline& timeline)
{
    return {range.start, std::max(range.start, std::min(range.end, timeline.whole.end))};
}

std::vector<RangeTotal> rangeTotalsOf(const Hotspots& hotspots, const Period& period)
{
    if (!hotspots.trace)
        return {};
    const trace::Trace& trace = *hotspots.trace;
    const Timeline& timeline = hotspots.timeline;
    const auto calledAt = [&trace](const TimedCommand& command) { return trace.calls()[command.call].start; };
    std::vector<RangeTotal> totals;
    std::map<std::string_view, std::size_t> places;
    std::map<std::pair<std::size_t, std::uint32_t>, GroupTotal> groups;
    for (const trace::NamedRange& range : trace.ranges()) {
        const Period own = periodOf(range, timeline);
        if (!own.touches(period))
            continue;
        const std::size_t place = places.try_emplace(range.name, totals.size()).first->second;
        RangeTotal& total = place < totals.size() ? totals[place] : totals.emplace_back(RangeTotal{range.name});
        total.nanoseconds += own.length() - recorderTimeIn(timeline, own);
        if (++total.count == 1 || own.length() > total.longest.length())
            total.longest = own;
        for (auto command = std::ranges::lower_bound(timeline.commands, own.start, {}, calledAt);
             command != timeline.commands.end() && calledAt(*command) <= own.end; ++command) {
            const Work work = timeline.groups[command->group].work;
            if (trace.calls()[command->call].thread != trace.threadOf(range) || work == Work::Marker)
                continue;
            (work == Work::Kernel ? total.kernels : total.transfers) += command->length();
            groups[{place, command->group}].add(*command, command->bytes);
        }
    }
    for (const auto& [key, group] : groups)
        totals[key.first].commands.push_back(group);
    for (RangeTotal& total : totals)
        std::ranges::sort(total.commands, {},
                          [](const GroupTotal& group) { return std::pair(~group.nanoseconds, group.group); });
    return totals;
}

} // namespace cldeck
