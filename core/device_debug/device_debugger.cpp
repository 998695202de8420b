#include "core/device_debug/device_debugger.h"

#include "core/base/lookup.h"
#include "core/compiler/function_index.h"
#include "core/device_debug/log_difference.h"
#include "core/kernel_debug/geometry.h"
#include "core/watch/watch_expression.h"

#include <algorithm>

namespace cldeck {

using sim::StepMode;

Result<> DeviceDebugger::stage(const LaunchInstance& instance, const Supervision& supervision)
{
    m_groupsLeft.clear();
    return m_logger->stage(instance, {}, supervision);
}

Result<> DeviceDebugger::load(std::uint64_t group, bool withLater, const Supervision& supervision)
{
    end();
    CLDECK_TRY(GroupLog log, m_logger->logOf(group, withLater, supervision));
    m_item = static_cast<std::size_t>(std::ranges::find(log.items, m_chosen, &ItemLog::item) - log.items.begin());
    m_timeline = std::make_unique<ReplayTimeline>(std::move(log));
    m_group = group;
    m_hasDrifted = false;
    return {};
}

Result<bool> DeviceDebugger::extend(const Supervision& supervision)
{
    CLDECK_TRY(auto longer, m_logger->continued(m_group, now().log(), supervision));
    if (!longer)
        return false;
    for (std::size_t item = 0; item < longer->items.size() && !m_hasDrifted; ++item) {
        const LogComparison comparison = compareLogs(now().log(), *longer, item);
        m_hasDrifted = comparison.difference || comparison.rounding;
    }
    const std::uint32_t wave = now().waveNumber();
    m_timeline = std::make_unique<ReplayTimeline>(std::move(*longer));
    m_timeline->seek(wave);
    return true;
}

Result<bool> DeviceDebugger::advance(const Supervision& supervision)
{
    if (supervision.stop.stop_requested())
        return fail(Fault::Stopped, Message::tr("Stopped."));
    while (!m_timeline->advance()) {
        CLDECK_TRY(const bool hasMore, now().wave().empty() ? Result<bool>(false) : extend(supervision));
        if (!hasMore)
            return false;
    }
    return true;
}

DeviceDebugger::Goal DeviceDebugger::goalOf(StepMode mode, const Breakpoints& breakpoints) const
{
    // Only this kernel has sites, so a breakpoint in another would move down into it.
    Breakpoints own = breakpoints;
    if (!own.empty()) {
        const FunctionIndex index(build().bundle.files);
        std::erase_if(own, [&](const LineBreakpoint& one) {
            return !holds(places(), Location{one.place.file, one.place.line}) &&
                   !index.functionsReaching(one.place).contains(launch().kernel);
        });
    }
    std::vector<Location> statements = own.empty() ? std::vector<Location>() : places();
    for (std::size_t site = 0; site < statements.size(); ++site) {
        if (now().legend().sites[site].kind != LogSite::Kind::Statement)
            statements[site] = {};
    }
    return {mode, m_item < now().items().size() ? depth() : 0, sitesOf(own, statements)};
}

std::optional<DeviceDebugger::Stop> DeviceDebugger::stopIn(const GroupReplay& replay, const Goal& goal,
                                                           const Supervision& supervision)
{
    const std::vector<std::size_t>& wave = replay.wave();
    if (wave.empty() || replay.items()[wave.front()].frames.empty())
        return std::nullopt;
    const auto& frames = replay.items()[wave.front()].frames;
    const bool chosenMoves = std::ranges::binary_search(wave, m_item) && replay.items()[m_item].startsLine;
    for (const auto& [site, condition] : goal.breakpoints) {
        if (site != frames.back().step)
            continue;
        if (condition.empty() && chosenMoves)
            return Stop{m_item, sim::Halt::Cause::Breakpoint};
        std::vector<std::size_t> tried = condition.empty() ? std::vector<std::size_t>() : wave;
        if (chosenMoves && !tried.empty())
            tried.insert(tried.begin(), m_item);
        for (const std::size_t item : tried) {
            if (!replay.items()[item].startsLine)
                continue;
            const auto met =
                evaluateCondition(condition, LoggedFrame(*m_logger, replay, item, frames.size(), supervision));
            if (met ? *met : met.error().fault != Fault::Code)
                return met ? Stop{item, sim::Halt::Cause::Breakpoint}
                           : Stop{item, sim::Halt::Cause::BadCondition, met.error().message};
        }
    }
    const bool isThere = goal.mode == StepMode::Into || (goal.mode == StepMode::Over && frames.size() <= goal.depth) ||
                         (goal.mode == StepMode::Out && frames.size() < goal.depth);
    return chosenMoves && isThere ? std::optional(Stop{m_item}) : std::nullopt;
}

Result<DebugState> DeviceDebugger::halt(const Stop& stop, Message news, const Supervision& supervision)
{
    m_item = stop.item < now().items().size() ? stop.item : 0;
    m_chosen = now().log().items[m_item].item;
    m_hasHalted = true;
    const GroupReplay::Item& item = now().items()[m_item];
    sim::Halt halt{stop.cause, m_chosen, item.state, {}, {}, stop.complaint};
    for (const auto& [entry, step] : item.frames)
        halt.frames.insert(halt.frames.begin(), {now().legend().sites[entry].name, step});
    if (halt.frames.empty())
        return fail(Fault::Driver, Message::tr("Work-item %1 has logged nothing.").with(formatItem(m_chosen)));
    for (const auto& area : LoggedFrame(*m_logger, now(), m_item, 1, supervision).regions())
        halt.regions.push_back(area.region);
    const Message drift = Message::tr("A second launch has continued the log, and its values differ from the first's.");
    return haltAt(std::move(halt), std::move(news), joined(m_logger->caveats(), " ", m_hasDrifted ? drift : Message()));
}

Result<DebugState> DeviceDebugger::forward(const Goal& goal, const Supervision& supervision)
{
    for (bool hasMoved = false;;) {
        CLDECK_TRY(const bool moves, advance(supervision));
        if (const auto stop = moves ? stopIn(now(), goal, supervision) : std::nullopt)
            return halt(*stop, {}, supervision);
        hasMoved = hasMoved || moves;
        if (moves)
            continue;
        if (!now().wave().empty())
            return halt({m_item},
                        Message::tr("The log ends here, at its limit of %1 MiB.").with(LaunchLogger::limitBytes >> 20U),
                        supervision);
        const bool searches =
            std::ranges::any_of(goal.breakpoints, [](const auto& one) { return !one.condition.empty(); });
        if (searches && !m_groupsLeft.empty() && (goal.mode == StepMode::Continue || !hasMoved)) {
            const std::uint64_t next = m_groupsLeft.back();
            m_groupsLeft.pop_back();
            if (supervision.onActivity && ++m_groupsSeen % 64 == 0)
                supervision.onActivity({{}, launch().kernel, m_groupsSeen});
            CLDECK_CHECK(load(next, m_groupsLeft.size() > 8, supervision));
            continue;
        }
        const Message miss = m_hasHalted ? Message() : describeMiss(m_chosen);
        // The end is a halt too, from which one can go back.
        if (hasMoved && m_item < now().items().size()) {
            const Message& overrun = m_logger->overrun();
            const Message news = Message::tr("Work-item %1 has finished.").with(formatItem(m_chosen));
            return halt({m_item, overrun.empty() ? sim::Halt::Cause::Step : sim::Halt::Cause::Fault},
                        joined(joined(miss, " ", news), " ", overrun), supervision);
        }
        return end(joined(miss, " ", Message::tr("%1 has ended.").with(launch().kernel)));
    }
}

Result<DebugState> DeviceDebugger::runTo(const Sizes& item, const Breakpoints& breakpoints,
                                         const Supervision& supervision)
{
    m_chosen = item;
    m_hasHalted = false;
    CLDECK_CHECK(load(groupOf(launch(), item).value_or(0), false, supervision));
    Goal goal = goalOf(StepMode::Continue, breakpoints);
    goal.mode = goal.breakpoints.empty() ? StepMode::Into : StepMode::Continue;
    const std::vector<std::uint64_t> groups = groupsToDebug(item, goal.breakpoints);
    m_groupsLeft.assign(groups.rbegin(), groups.rend() - 1);
    m_groupsSeen = 1;
    return forward(goal, supervision);
}

Result<DebugState> DeviceDebugger::resume(StepMode mode, const Breakpoints& breakpoints, const Supervision& supervision)
{
    return state().halt ? forward(goalOf(mode, breakpoints), supervision) : state();
}

Result<DebugState> DeviceDebugger::goBack(StepMode mode, const Breakpoints& breakpoints, const Supervision& supervision)
{
    if (!state().halt)
        return state();
    const Goal goal = goalOf(mode, breakpoints);
    const auto stops = [&](const GroupReplay& replay) { return stopIn(replay, goal, supervision).has_value(); };
    if (m_timeline->seekBack(stops))
        return halt(stopIn(now(), goal, supervision).value_or(Stop{m_item}), {}, supervision);
    m_timeline->seek(1);
    return halt({m_item}, Message::tr("Work-item %1 is at the start of the kernel.").with(formatItem(m_chosen)),
                supervision);
}

Result<DebugState> DeviceDebugger::switchTo(const Sizes& item, const Supervision& supervision)
{
    const std::vector<ItemLog>& items = now().log().items;
    return halt({static_cast<std::size_t>(std::ranges::find(items, item, &ItemLog::item) - items.begin()),
                 sim::Halt::Cause::Switch},
                {}, supervision);
}

sim::Rows DeviceDebugger::survey(const sim::EvaluateInGroup& request, const Supervision& supervision)
{
    sim::Rows rows;
    const std::size_t level = depth() - std::min<std::size_t>(request.frame, depth() - 1);
    for (std::size_t index = 0; index < now().items().size(); ++index) {
        const GroupReplay::Item& item = now().items()[index];
        sim::Row& row = rows.rows.emplace_back(
            sim::Row{now().log().items[index].item, item.state, item.frames.empty() ? 0 : item.frames.back().step});
        const LoggedFrame frame(*m_logger, now(), index, level, supervision);
        if (level <= item.frames.size() &&
            item.frames[level - 1].entry == now().items()[m_item].frames[level - 1].entry)
            row.value = frame.show({}, evaluateWatch(request.expression, frame), 1);
        else
            row.value = {{}, {}, Message::tr("in another function"), {}, true};
        row.value.parts.clear();
    }
    return rows;
}

Result<sim::PluginMessage> DeviceDebugger::answer(const sim::Command& question, const Supervision& supervision)
{
    if (const auto* request = std::get_if<sim::EvaluateInGroup>(&question))
        return survey(*request, supervision);
    if (const auto* request = std::get_if<sim::Evaluate>(&question))
        return evaluateAll(*request, LoggedFrame(*m_logger, now(), m_item, depth() - request->frame, supervision));
    const LoggedFrame frame(*m_logger, now(), m_item, 1, supervision);
    const auto regions = frame.regions();
    const auto* look = std::get_if<sim::QueryRegion>(&question);
    if (look == nullptr || look->region >= regions.size())
        return protocol::damaged();
    CLDECK_TRY(const Bytes bytes, frame.contentsOf(regions[look->region]));
    return answerQuery(look->query, {bytes});
}

} // namespace cldeck
