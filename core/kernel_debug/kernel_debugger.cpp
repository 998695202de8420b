#include "core/kernel_debug/kernel_debugger.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/function_index.h"
#include "core/kernel_debug/geometry.h"
#include "core/model/step_walk.h"
#include "core/project/sizes.h"

#include <deque>

namespace cldeck {
namespace {

/// The only work-item for which a condition such as "get_global_id(0) == 5 && x > 0" can hold, if it names one.
std::optional<Sizes> itemNamedIn(const std::string& condition, Sizes item)
{
    const std::string text = join(words(condition), "");
    std::size_t named = 0;
    for (const std::string_view term : split(text, '&')) {
        for (std::size_t axis = 0; axis < item.size(); ++axis) {
            const std::string start = "get_global_id(" + std::to_string(axis) + ")==";
            if (const auto id =
                    term.starts_with(start) ? parseWhole<std::uint64_t>(term.substr(start.size())) : std::nullopt) {
                item[axis] = *id;
                ++named;
            }
        }
    }
    return named >= item.size() && !contains(text, "|") ? std::optional(item) : std::nullopt;
}

/// The chosen work-item's group, then those that conditions name, then all others if a condition could hold anywhere.
std::vector<std::uint64_t> groupsToDebug(const LaunchPlan& launch, const Sizes& item,
                                         const std::vector<sim::SiteBreakpoint>& breakpoints)
{
    std::vector<std::uint64_t> groups = {groupOf(launch, item).value_or(0)};
    bool anywhere = false;
    for (const sim::SiteBreakpoint& breakpoint : breakpoints) {
        const auto named = itemNamedIn(breakpoint.condition, item);
        anywhere = anywhere || (!breakpoint.condition.empty() && !named);
        if (const auto group = named ? groupOf(launch, *named) : std::nullopt; group && !holds(groups, *group))
            groups.push_back(*group);
    }
    const std::vector<std::uint64_t> first = groups;
    for (std::uint64_t group = 0, total = anywhere ? groupCount(launch) : 0; group < total; ++group) {
        if (!holds(first, group))
            groups.push_back(group);
    }
    return groups;
}

/// The offset of a variable's byte within another variable, if the two share that memory.
std::optional<std::uint64_t> offsetWithin(const RunPlan& plan, std::uint64_t other, std::uint64_t variable,
                                          std::uint64_t offset)
{
    const auto rootOf = [&plan](std::uint64_t index) {
        const MemoryPlan& memory = plan.buffers[index].memory;
        return memory.kind == MemoryKind::SubBuffer ? std::pair(memory.parent, memory.offset)
                                                    : std::pair(index, std::uint64_t{0});
    };
    const std::uint64_t within = rootOf(variable).second + offset - rootOf(other).second;
    return rootOf(variable).first == rootOf(other).first && within < plan.buffers[other].size() ? std::optional(within)
                                                                                                : std::nullopt;
}

} // namespace

std::optional<std::size_t> launchReaching(const Bundle& bundle, const RunPlan& plan, const Location& line)
{
    const std::set<std::string> reaching = FunctionIndex(bundle.files).functionsReaching(line);
    const auto found =
        std::ranges::find_if(plan.launches, [&](const LaunchPlan& launch) { return reaching.contains(launch.kernel); });
    return found != plan.launches.end() ? std::optional(static_cast<std::size_t>(found - plan.launches.begin()))
                                        : std::nullopt;
}

Result<std::unique_ptr<KernelDebugger>> KernelDebugger::open(SimulationInput input, const Supervision& supervision)
{
    CLDECK_TRY(auto simulator, Simulator::open(std::move(input), supervision));
    // Oclgrind's own local size is one work-item, which leaves no work-group to look at.
    if (!simulator->input().device.isSimulator())
        CLDECK_CHECK(simulator->useDriversLocalSizes(supervision));
    return std::unique_ptr<KernelDebugger>(new KernelDebugger(std::move(simulator)));
}

/// A breakpoint on a line without code moves to the next line that has some.
std::vector<sim::SiteBreakpoint> KernelDebugger::sitesOf(const Breakpoints& breakpoints) const
{
    const std::vector<Location>& places = m_simulator->places();
    std::vector<sim::SiteBreakpoint> sites;
    for (const auto& [wanted, condition] : breakpoints) {
        int line = std::numeric_limits<int>::max();
        for (const Location& place : places)
            line = place.file == wanted.file && place.line >= wanted.line ? std::min(line, place.line) : line;
        for (std::uint32_t site = 0; site < places.size(); ++site) {
            if (places[site] == Location{wanted.file, line})
                sites.push_back({site, condition});
        }
    }
    return sites;
}

Result<DebugState> KernelDebugger::start(std::optional<std::size_t> launch, std::string_view item,
                                         const Breakpoints& breakpoints, const Supervision& supervision)
{
    const RunPlan& plan = m_simulator->plan();
    for (const LineBreakpoint& breakpoint : launch ? Breakpoints() : breakpoints) {
        if (const auto reaching = launchReaching(m_simulator->build().bundle, plan, breakpoint.place))
            launch = std::min(launch.value_or(*reaching), *reaching);
    }
    m_state = {std::min(launch.value_or(0), plan.launches.size() - 1)};
    CLDECK_TRY(const Sizes chosen, parseItem(item, plan.launches[m_state.launch]));
    CLDECK_TRY(const auto instances, firstInstancesOf(plan));
    CLDECK_CHECK(m_simulator->stage(instances.at(m_state.launch), supervision));
    return runTo(chosen, breakpoints, supervision);
}

Result<DebugState> KernelDebugger::startAt(const KernelFinding& finding, const Supervision& supervision)
{
    CLDECK_CHECK(m_simulator->useDriversLocalSizes(supervision));
    m_state = {std::min(finding.launch, m_simulator->plan().launches.size() - 1)};
    m_item = groupOf(launch(), finding.found.access.item) ? finding.found.access.item : firstItemOf(launch());
    std::vector<std::uint64_t> groups = {groupOf(launch(), m_item).value_or(0)};
    if (const auto other = groupOf(launch(), finding.found.other.value_or(AccessSite()).item);
        other && other != groups.front())
        groups.push_back(*other);
    const auto begin = [&, index = m_state.launch, item = m_item]() -> Result<DebugState> {
        CLDECK_CHECK(m_simulator->stage({index, finding.stepsBefore}, supervision));
        CLDECK_CHECK(m_simulator->begin(supervision));
        return take(
            m_simulator->order({sim::Purpose::Debug, groups, {}, {sim::StepMode::Continue, item, {}}}, supervision));
    };
    // Other faults may come first.
    CLDECK_TRY(DebugState state, begin());
    const bool halted = state.halt.has_value();
    while (state.halt && !(state.halt->finding && state.halt->finding->kind == finding.found.kind &&
                           (holds(state.frames, finding.place) || state.frames.front().line == finding.place.line ||
                            state.frames.front().line == finding.otherPlace.line))) {
        CLDECK_TRY(state, resume(sim::StepMode::Continue, {}, supervision));
    }
    return state.halt || !halted ? state : begin();
}

Result<DebugState> KernelDebugger::runTo(const Sizes& item, const Breakpoints& breakpoints,
                                         const Supervision& supervision)
{
    m_state.halt.reset();
    m_item = item;
    m_hasHalted = false;
    CLDECK_CHECK(m_simulator->begin(supervision));
    const std::vector<sim::SiteBreakpoint> sites = sitesOf(breakpoints);
    return take(
        m_simulator->order({.purpose = sim::Purpose::Debug,
                            .groups = groupsToDebug(launch(), item, sites),
                            .start = {sites.empty() ? sim::StepMode::Into : sim::StepMode::Continue, item, sites}},
                           supervision));
}

Result<DebugState> KernelDebugger::resume(sim::StepMode mode, const Breakpoints& breakpoints,
                                          const Supervision& supervision)
{
    if (!m_state.halt)
        return m_state;
    return take(m_simulator->tell(sim::Resume{mode, m_item, sitesOf(breakpoints)}, supervision));
}

Result<DebugState> KernelDebugger::select(std::string_view item, const Supervision& supervision)
{
    if (!m_state.halt)
        return m_state;
    CLDECK_TRY(const Sizes chosen, parseItem(item, launch()));
    if (groupOf(launch(), chosen) == groupOf(launch(), m_item))
        return take(m_simulator->tell(sim::Select{chosen}, supervision));
    return runTo(chosen, {{m_state.frames.front()}}, supervision);
}

Result<DebugState> KernelDebugger::findWriter(const std::string& variable, std::uint64_t offset,
                                              const Supervision& supervision)
{
    const RunPlan& plan = m_simulator->plan();
    CLDECK_TRY(std::uint64_t buffer, findBuffer(plan, variable));
    std::deque<const StepPlan*> taken;
    StepWalk walk(plan.steps);
    for (const StepPlan* step = walk.next(); step != nullptr; step = walk.next())
        taken.push_back(step);
    for (; !taken.empty(); taken.pop_back()) {
        const auto* swap = std::get_if<PlannedSwap>(taken.back());
        const auto* copy = std::get_if<PlannedCopy>(taken.back());
        const auto* fill = std::get_if<PlannedFill>(taken.back());
        const bool copiedInto = copy != nullptr && copy->destination == buffer;
        if (swap != nullptr && (buffer == swap->buffer || buffer == swap->other))
            buffer = buffer == swap->buffer ? swap->other : swap->buffer;
        else if (copiedInto && !copy->part)
            buffer = copy->source;
        else if (copiedInto || (fill != nullptr && fill->buffer == buffer))
            return m_state = {
                       .news =
                           Message::tr("No kernel wrote it last. %1 was filled, or partly copied, after any that did.")
                               .with(plan.buffers[buffer].name)};
        const auto* step = std::get_if<PlannedLaunch>(taken.back());
        if (step == nullptr)
            continue;
        const LaunchPlan& candidate = plan.launches[step->launch];
        const std::vector<Parameter>& parameters =
            findNamed(m_simulator->build().kernels, candidate.kernel)->parameters;
        for (std::uint32_t index = 0; index < parameters.size(); ++index) {
            const ArgumentPlan& argument = candidate.arguments[index];
            const auto within = argument.kind == ArgumentPlan::Kind::Buffer && !parameters[index].isConst
                                    ? offsetWithin(plan, argument.number, buffer, offset)
                                    : std::nullopt;
            if (!within)
                continue;
            const double fraction =
                static_cast<double>(*within) / static_cast<double>(plan.buffers[argument.number].size());
            CLDECK_TRY(const auto found,
                       searchInstance({step->launch, taken.size() - 1}, {index, *within}, fraction, supervision));
            if (found)
                return *found;
            break;
        }
    }
    return m_state = {.news = Message::tr("No work-item wrote it. It still has its initial value.")};
}

/// An element is usually written by the work-item at the same fraction of the launch, so the search starts there.
Result<std::optional<DebugState>> KernelDebugger::searchInstance(const LaunchInstance& instance,
                                                                 const sim::WatchedByte& spot, double fraction,
                                                                 const Supervision& supervision)
{
    m_state = {instance.launch};
    CLDECK_CHECK(m_simulator->stage(instance, supervision));
    const std::uint64_t likely = groupOf(launch(), itemAtFraction(launch(), fraction)).value_or(0);
    CLDECK_TRY(const sim::Outcome outcome,
               m_simulator->runThrough({.purpose = sim::Purpose::FindWriter,
                                        .groups = groupsAround(groupCount(launch()), likely),
                                        .watched = spot},
                                       {supervision.stop, supervision.timeout, supervision.onActivity}));
    if (!outcome.writer)
        return std::nullopt;
    m_item = outcome.writer->item;
    CLDECK_CHECK(m_simulator->begin(supervision));
    CLDECK_TRY(DebugState state, take(m_simulator->order({sim::Purpose::Debug,
                                                          {groupOf(launch(), m_item).value_or(0)},
                                                          {},
                                                          {sim::StepMode::Continue, m_item, {}},
                                                          spot,
                                                          outcome.writes},
                                                         supervision)));
    if (outcome.groups < groupCount(launch()))
        state.news = joined(state.news, " ",
                            Message::tr("The search ended at the first work-group that writes there, after %1 of %2.")
                                .with(outcome.groups, groupCount(launch())));
    return state;
}

Message KernelDebugger::describeHalt(const sim::Halt& halt) const
{
    const std::string item = formatItem(halt.item);
    const int line = m_state.frames.front().line;
    if (halt.finding)
        return m_simulator->locate(m_state.launch, *halt.finding).describe();
    if (halt.cause == sim::Halt::Cause::BadCondition)
        return Message::tr("The condition on line %1 cannot be evaluated: %2").with(line, halt.complaint);
    if (halt.cause == sim::Halt::Cause::Write)
        return Message::tr("Work-item %1 has just written it, on line %2.").with(item, line);
    if (halt.state == sim::Halt::State::Finished)
        return Message::tr("Work-item %1 has finished.").with(item);
    if (halt.state == sim::Halt::State::AtBarrier)
        return Message::tr("Work-item %1 waits at the barrier on line %2.").with(item, line);
    return (halt.cause == sim::Halt::Cause::Breakpoint ? Message::tr("Work-item %1 is at the breakpoint on line %2.")
                                                       : Message::tr("Work-item %1 is before line %2."))
        .with(item, line);
}

Result<DebugState> KernelDebugger::take(Result<sim::PluginMessage> heard)
{
    m_state = {m_state.launch};
    CLDECK_TRY(sim::PluginMessage pluginMessage, std::move(heard));
    if (const auto* outcome = std::get_if<sim::Outcome>(&pluginMessage)) {
        m_state.news = Message::tr("%1 has ended. Work-groups simulated: %2 of %3.")
                           .with(launch().kernel, outcome->groups, groupCount(launch()));
        if (!m_hasHalted)
            m_state.news =
                joined(Message::tr("Work-item %1 reached no breakpoint. One with a condition stops any work-item.")
                           .with(formatItem(m_item)),
                       " ", m_state.news);
        return m_state;
    }
    auto* halt = std::get_if<sim::Halt>(&pluginMessage);
    if (halt == nullptr || halt->frames.empty())
        return protocol::damaged();
    m_hasHalted = true;
    m_item = halt->item;
    for (const sim::Frame& frame : halt->frames)
        m_state.frames.push_back(m_simulator->placeOf(frame.site));
    m_state.news = describeHalt(*halt);
    m_state.isFault = halt->finding || halt->cause == sim::Halt::Cause::BadCondition;
    m_state.halt = std::move(*halt);
    return m_state;
}

} // namespace cldeck
