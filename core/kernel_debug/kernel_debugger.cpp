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

Message describeHalt(const sim::Halt& halt, int line)
{
    const std::string item = formatItem(halt.item);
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

tl::unexpected<Error> needsDeviceEngine()
{
    return badInput(Message::tr("The simulator cannot do this. Debug on the device instead."));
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

/// A breakpoint on a line without code moves to the next line that has some.
std::vector<sim::SiteBreakpoint> KernelDebugger::sitesOf(const Breakpoints& breakpoints,
                                                         const std::vector<Location>& places)
{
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

std::optional<int> KernelDebugger::haltingLineOf(const LineBreakpoint& breakpoint) const
{
    const auto sites = haltingSitesOf({breakpoint});
    if (sites.empty())
        return std::nullopt;
    const Location& place = places().at(sites.front().site);
    // Nothing is known to reach a function that a macro defines.
    const std::set<std::string> reaching = FunctionIndex(build().bundle.files).functionsReaching(place);
    return reaching.empty() || reaching.contains(launch().kernel) ? std::optional(place.line) : std::nullopt;
}

std::vector<std::uint64_t> KernelDebugger::groupsToDebug(const Sizes& item,
                                                         const std::vector<sim::SiteBreakpoint>& breakpoints) const
{
    std::vector<std::uint64_t> groups = {groupOf(launch(), item).value_or(0)};
    bool anywhere = false;
    for (const sim::SiteBreakpoint& breakpoint : breakpoints) {
        const auto named = itemNamedIn(breakpoint.condition, item);
        anywhere = anywhere || (!breakpoint.condition.empty() && !named);
        if (const auto group = named ? groupOf(launch(), *named) : std::nullopt; group && !holds(groups, *group))
            groups.push_back(*group);
    }
    const std::vector<std::uint64_t> first = groups;
    for (std::uint64_t group = 0, total = anywhere ? groupCount(launch()) : 0; group < total; ++group) {
        if (!holds(first, group))
            groups.push_back(group);
    }
    return groups;
}

Result<> KernelDebugger::prepare(const LaunchInstance& instance, const Supervision& supervision)
{
    m_state = {instance.launch};
    return stage(instance, supervision);
}

Result<DebugState> KernelDebugger::start(std::optional<std::size_t> launch, std::string_view item,
                                         const Breakpoints& breakpoints, const Supervision& supervision)
{
    for (const LineBreakpoint& breakpoint : launch ? Breakpoints() : breakpoints) {
        if (const auto reaching = launchReaching(build().bundle, plan(), breakpoint.place))
            launch = std::min(launch.value_or(*reaching), *reaching);
    }
    CLDECK_TRY(const auto instances, firstInstancesOf(plan()));
    CLDECK_CHECK(prepare(instances[std::min(launch.value_or(0), instances.size() - 1)], supervision));
    CLDECK_TRY(const Sizes chosen, parseItem(item, this->launch()));
    return runTo(chosen, breakpoints, supervision);
}

Result<DebugState> KernelDebugger::select(std::string_view item, const Supervision& supervision)
{
    if (!m_state.halt)
        return m_state;
    const auto group = groupOf(launch(), m_state.halt->item);
    CLDECK_TRY(const Sizes chosen, parseItem(item, launch()));
    return groupOf(launch(), chosen) == group ? switchTo(chosen, supervision)
                                              : runTo(chosen, {{m_state.frames.front()}}, supervision);
}

Result<DebugState> KernelDebugger::findDifference(const Device& /*other*/, std::optional<std::size_t> /*launch*/,
                                                  std::string_view /*item*/, const Supervision& /*supervision*/)
{
    return needsDeviceEngine();
}

Result<DebugState> KernelDebugger::goBack(sim::StepMode /*mode*/, const Breakpoints& /*breakpoints*/,
                                          const Supervision& /*supervision*/)
{
    return needsDeviceEngine();
}

Result<DebugState> KernelDebugger::findAssignment(const std::string& /*expression*/, std::uint32_t /*frame*/,
                                                  const Supervision& /*supervision*/)
{
    return needsDeviceEngine();
}

Result<DebugState> KernelDebugger::findWriter(const std::string& variable, std::uint64_t offset,
                                              const Supervision& supervision)
{
    const RunPlan& plan = this->plan();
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
        const std::vector<Parameter>& parameters = findNamed(build().kernels, candidate.kernel)->parameters;
        for (std::uint32_t index = 0; index < parameters.size(); ++index) {
            const ArgumentPlan& argument = candidate.arguments[index];
            const auto within = argument.kind == ArgumentPlan::Kind::Buffer && !parameters[index].isConst
                                    ? offsetWithin(plan, argument.number, buffer, offset)
                                    : std::nullopt;
            if (!within)
                continue;
            const double fraction =
                static_cast<double>(*within) / static_cast<double>(plan.buffers[argument.number].size());
            CLDECK_CHECK(prepare({step->launch, taken.size() - 1}, supervision));
            // An element is usually written by the work-item at the same fraction of the launch.
            const std::uint64_t likely = groupOf(launch(), itemAtFraction(launch(), fraction)).value_or(0);
            CLDECK_TRY(const auto found, searchLaunch({index, *within}, likely, supervision));
            if (found)
                return *found;
            break;
        }
    }
    return m_state = {.news = Message::tr("No work-item wrote it. It still has its initial value.")};
}

DebugState KernelDebugger::haltAt(sim::Halt halt, Message news, Message caveats)
{
    m_state = {.launch = m_state.launch, .caveats = std::move(caveats)};
    for (const sim::Frame& frame : halt.frames)
        m_state.frames.push_back(frame.site < places().size() ? places()[frame.site] : Location());
    m_state.news = news.empty() ? describeHalt(halt, m_state.frames.front().line) : std::move(news);
    m_state.isFault = halt.cause == sim::Halt::Cause::Fault || halt.cause == sim::Halt::Cause::BadCondition;
    m_state.halt = std::move(halt);
    return m_state;
}

DebugState KernelDebugger::end(Message news)
{
    return m_state = {.launch = m_state.launch, .news = std::move(news)};
}

Message KernelDebugger::describeMiss(const Sizes& item)
{
    return Message::tr("Work-item %1 reached no breakpoint. One with a condition stops any work-item.")
        .with(formatItem(item));
}

Message KernelDebugger::describeShortSearch(std::uint64_t groups) const
{
    return groups < groupCount(launch())
               ? Message::tr("The search ended at the first work-group that writes there, after %1 of %2.")
                     .with(groups, groupCount(launch()))
               : Message();
}

} // namespace cldeck
