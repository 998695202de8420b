#include "core/trace/performance/totals.h"

#include "core/run/run_result.h"

#include <fmt/format.h>
#include <numeric>

namespace cldeck {

namespace {

/// `visit` gets each span and its bytes.
template <typename Visit>
void forEachSpan(const Timeline& timeline, const Period& period, bool onHost, const Visit& visit)
{
    for (const TimelineRow& row : timeline.rows) {
        for (const Span& span : onHost&& row.device == trace::none ? row.during(period) : std::span<const Span>())
            visit(span, 0);
    }
    for (const TimedCommand& command : onHost ? std::span<const TimedCommand>() : timeline.commands) {
        if (command.touches(period))
            visit(command, command.bytes);
    }
}

using TimesByKernel = std::map<std::pair<std::string, std::string>, std::array<std::vector<double>, 2>>;

void addLaunchTimes(TimesByKernel& all, const Timeline& timeline, std::size_t side)
{
    std::vector<std::vector<double>*> places;
    places.reserve(timeline.groups.size());
    for (const Group& group : timeline.groups)
        places.push_back(group.work == Work::Kernel ? &all[{group.name, group.global}].at(side) : nullptr);
    for (const TimedCommand& command : timeline.commands) {
        if (std::vector<double>* times = places[command.group])
            times->push_back(static_cast<double>(command.length()));
    }
}

/// Joins the launches of a kernel that have only changed their size, as an override does: those that one side alone
/// has, if the other alone has just one set of the same number.
void pairResized(TimesByKernel& all)
{
    using Entry = TimesByKernel::iterator;
    std::map<std::pair<std::string, std::size_t>, std::array<std::vector<Entry>, 2>> unpaired;
    for (auto entry = all.begin(); entry != all.end(); ++entry) {
        if (const auto& [before, after] = entry->second; before.empty() != after.empty())
            unpaired[{entry->first.first, before.size() + after.size()}].at(before.empty() ? 1 : 0).push_back(entry);
    }
    for (const auto& [key, sides] : unpaired) {
        if (sides[0].size() != 1 || sides[1].size() != 1)
            continue;
        auto before = all.extract(sides[0].front());
        auto after = all.extract(sides[1].front());
        before.key().second += " → " + after.key().second;
        before.mapped()[1] = std::move(after.mapped()[1]);
        all.insert(std::move(before));
    }
}

} // namespace

void GroupTotal::add(const Span& span, std::uint64_t movedBytes)
{
    group = span.group;
    nanoseconds += span.length();
    bytes += movedBytes;
    fastest = std::min(fastest, span.length());
    if (++count == 1 || span.length() > slowest.length())
        slowest = span;
}

std::vector<GroupTotal> totalsOf(const Timeline& timeline, const Period& period, Family family)
{
    std::vector<GroupTotal> totals(timeline.groups.size());
    forEachSpan(timeline, period, family == Family::Calls,
                [&totals](const Span& span, std::uint64_t bytes) { totals[span.group].add(span, bytes); });
    std::erase_if(totals, [&](const GroupTotal& total) {
        const Work work = timeline.groups[total.group].work;
        return total.count == 0 || work == Work::Range || (family == Family::Kernels && work != Work::Kernel) ||
               (family == Family::Memory && !movesMemory(work));
    });
    std::ranges::sort(totals, {}, [](const GroupTotal& total) { return std::pair(~total.nanoseconds, total.group); });
    return totals;
}

std::vector<TimedCommand> slowestOf(const Timeline& timeline, const Period& period, std::uint32_t group,
                                    std::size_t limit)
{
    std::vector<TimedCommand> kept; // A heap with the fastest on top.
    forEachSpan(timeline, period, timeline.groups[group].work <= Work::Build,
                [&](const Span& span, std::uint64_t bytes) {
                    if (span.group != group || (kept.size() == limit && span.length() <= kept.front().length()))
                        return;
                    kept.push_back({span, bytes});
                    std::ranges::push_heap(kept, std::greater(), &Period::length);
                    if (kept.size() > limit) {
                        std::ranges::pop_heap(kept, std::greater(), &Period::length);
                        kept.pop_back();
                    }
                });
    std::ranges::sort(kept, {}, &TimedCommand::call);
    return kept;
}

std::vector<KernelChange> compareKernels(const Timeline& before, const Timeline& after)
{
    TimesByKernel all;
    addLaunchTimes(all, before, 0);
    addLaunchTimes(all, after, 1);
    pairResized(all);
    std::vector<KernelChange> changes;
    for (auto& [key, sides] : all) {
        KernelChange& change = changes.emplace_back(KernelChange{key.first, key.second});
        std::array<Timing, 2> timings;
        for (const std::size_t side : {0U, 1U}) {
            if (sides.at(side).empty())
                continue;
            const Timing& timing = timings.at(side) = summarize({}, std::move(sides.at(side)), TimeSource::Device);
            auto& total = side == 0 ? change.before : change.after;
            total = {timing.nanoseconds.size(),
                     static_cast<std::uint64_t>(std::reduce(timing.nanoseconds.begin(), timing.nanoseconds.end())),
                     timing.median};
        }
        if (std::min(change.before.count, change.after.count) >= 3)
            change.trend = trendOf(timings[1], timings[0], 0.05);
    }
    std::ranges::sort(changes, {}, [](const KernelChange& change) {
        return std::tuple(~(change.before.nanoseconds + change.after.nanoseconds), change.name, change.global);
    });
    return changes;
}

Message describeChange(const KernelChange& change, Agreement agreement)
{
    if (change.before.count == 0 || change.after.count == 0)
        return change.after.count == 0 ? Message::tr("Only before") : Message::tr("Only after");
    if (!change.isComparable)
        return Message::tr("Not comparable: only one recording has data or checks");
    const double ratio = std::max(change.after.median, 1.0) / std::max(change.before.median, 1.0);
    if (change.trend == Trend::Same || std::abs(ratio - 1) < 0.01)
        return Message::tr("No clear difference");
    if (ratio < 1 && !isMatch(agreement))
        return describeUnprovenGain(ratio, agreement);
    const double factor = std::max(ratio, 1 / ratio);
    const Message verdict = (ratio < 1 ? Message::tr("%1 times as fast") : Message::tr("%1 times as slow"))
                                .with(factor < 100 ? fmt::format("{:.3g}", factor) : fmt::format("{:.0f}", factor));
    return change.trend ? verdict : Message::tr("%1, but too few launches to be sure").with(verdict);
}

} // namespace cldeck
