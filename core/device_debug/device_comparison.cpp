// The part of DeviceDebugger that finds where two devices part: the launch, the work-item and the statement.
#include "core/base/strings.h"
#include "core/compiler/program_tokens.h"
#include "core/device_debug/device_debugger.h"
#include "core/device_debug/log_difference.h"
#include "core/kernel_debug/geometry.h"

#include <algorithm>

namespace cldeck {
namespace {

/// The first element of a variable that differs beyond rounding, after the two staged launches.
Result<std::optional<std::uint64_t>> differingElement(LaunchLogger& ours, LaunchLogger& theirs, std::uint64_t buffer,
                                                      const Supervision& supervision)
{
    CLDECK_TRY(const Bytes own, ours.resultOf(buffer, supervision));
    CLDECK_TRY(const Bytes other, theirs.resultOf(buffer, supervision));
    if (own.empty() || own.size() != other.size())
        return std::nullopt;
    return compare(ours.plan().buffers[buffer].layout, other, own,
                   givenOrDefault({}, mayPackIntegers(ours.build().bundle.program)))
        .firstIndex;
}

/// Every execution of the launch, or of all launches.
std::vector<LaunchInstance> allInstancesOf(const RunPlan& plan, std::optional<std::size_t> launch)
{
    std::vector<LaunchInstance> instances;
    StepWalk walk(plan.steps);
    for (std::uint64_t before = 0; const StepPlan* step = walk.next(); ++before) {
        if (const auto* planned = std::get_if<PlannedLaunch>(step);
            planned != nullptr && planned->launch == launch.value_or(planned->launch))
            instances.push_back({planned->launch, before});
    }
    return instances;
}

} // namespace

Result<std::optional<Sizes>> DeviceDebugger::findDifferingItem(LaunchLogger& other, const Supervision& supervision)
{
    for (std::uint32_t index = 0; index < launch().arguments.size(); ++index) {
        const ArgumentPlan& argument = launch().arguments[index];
        if (argument.kind != ArgumentPlan::Kind::Buffer || plan().buffers[argument.number].size() == 0)
            continue;
        const BufferPlan& buffer = plan().buffers[argument.number];
        CLDECK_TRY(const auto element, differingElement(*m_logger, other, argument.number, supervision));
        if (!element)
            continue;
        Sizes likely =
            itemAtFraction(launch(), (static_cast<double>(*element) + 0.5) / static_cast<double>(buffer.count));
        if (buffer.memory.kind == MemoryKind::Image)
            return likely;
        CLDECK_TRY(const auto writer, searchLaunch({index, *element * buffer.layout.size},
                                                   groupOf(launch(), likely).value_or(0), supervision));
        return writer ? m_chosen : likely;
    }
    return std::nullopt;
}

Message DeviceDebugger::describeComparison(const LogComparison& comparison, const LaunchLogger& other) const
{
    const std::string ours = m_logger->input().device.title();
    const std::string theirs = other.input().device.title();
    const auto describe = [&](const LogDifference& found) {
        if (found.isInTarget)
            return Message::tr("Line %1 writes %2 on %3, and %4 on %5.")
                .with(places()[found.sites[0]].line, found.values[0].empty() ? "?" : found.values[0], ours,
                      found.values[1].empty() ? "?" : found.values[1], theirs);
        if (!found.values[0].empty())
            return Message::tr("Line %1 gives %2 the value %3 on %4, and %5 on %6.")
                .with(places()[found.sites[0]].line, now().legend().sites[found.sites[0]].name,
                      abbreviated(found.values[0], 120), ours, abbreviated(found.values[1], 120), theirs);
        const auto target = [](std::uint32_t site, const std::vector<Location>& all) {
            return site != 0 ? Message::tr("line %1").with(all[site].line) : Message::tr("the end");
        };
        return Message::tr("From here it goes to %1 on %2, and to %3 on %4.")
            .with(target(found.sites[0], places()), ours, target(found.sites[1], other.places()), theirs);
    };
    const Message item = Message::tr("%1, step %2 of the run, work-item %3:")
                             .with(launch().kernel, m_logger->instance().stepsBefore + 1, formatItem(m_chosen));
    if (comparison.difference)
        return joined(
            joined(item, " ", describe(*comparison.difference)), " ",
            comparison.rounding
                ? Message::tr("Rounding has differed since line %1.").with(places()[comparison.rounding->sites[0]].line)
                : Message());
    const Message end = comparison.isCut ? Message::tr("The log ended before the work-item did.") : Message();
    if (comparison.rounding)
        return joined(joined(joined(item, " ", describe(*comparison.rounding)), " ",
                             Message::tr("No value differs by more than rounding.")),
                      " ", end);
    return joined(
        joined(item, " ",
               Message::tr("It has the same values on both devices. Values compared: %1.").with(comparison.values)),
        " ", end);
}

Result<DebugState> DeviceDebugger::compareItem(LaunchLogger& other, const Sizes& item, bool resultDiffers,
                                               const Supervision& supervision)
{
    m_chosen = item;
    CLDECK_CHECK(load(groupOf(launch(), item).value_or(0), false, supervision));
    const std::string name = other.input().device.name;
    CLDECK_TRY(GroupLog theirs, at(name, other.logOf(m_group, false, supervision)));
    LogComparison comparison = compareLogs(now().log(), theirs, m_item);
    if (comparison.isCut) {
        CLDECK_CHECK(extend(supervision));
        CLDECK_TRY(const auto longer, at(name, other.continued(m_group, theirs, supervision)));
        comparison = compareLogs(now().log(), longer.value_or(theirs), m_item);
    }
    const std::optional<LogDifference> found = comparison.difference ? comparison.difference : comparison.rounding;
    CLDECK_CHECK(seekRecord(found ? found->offset : 0, supervision));
    const Message caveats = other.caveats();
    return halt({m_item, comparison.difference || resultDiffers ? sim::Halt::Cause::Fault : sim::Halt::Cause::Step},
                joined(joined(describeComparison(comparison, other), " ",
                              resultDiffers && !comparison.difference
                                  ? joined(Message::tr("Yet the launch's results differ."), " ",
                                           Message::tr("The cause may be a data race, which a check finds."))
                                  : Message()),
                       " ", caveats.empty() ? Message() : joined(Message::verbatim(name), ": ", caveats)),
                supervision);
}

Result<bool> DeviceDebugger::stageBoth(LaunchLogger& other, const LaunchInstance& instance,
                                       const Supervision& supervision)
{
    CLDECK_CHECK(prepare(instance, supervision.withoutOutput()));
    if (launch().global != other.plan().launches[instance.launch].global)
        return badInput(Message::tr("The project has other launches on each device."));
    CLDECK_CHECK(at(other.input().device.name, other.stage(instance, launch().local, supervision.withoutOutput())));
    for (std::uint64_t buffer = 0; buffer < plan().buffers.size(); ++buffer) {
        CLDECK_TRY(const auto element, differingElement(*m_logger, other, buffer, supervision));
        if (element)
            return true;
    }
    return false;
}

Result<DebugState> DeviceDebugger::findDifference(const Device& other, std::optional<std::size_t> launch,
                                                  std::string_view item, const Supervision& supervision)
{
    const SimulationInput& input = m_logger->input();
    CLDECK_TRY(const auto second,
               at(other.name, LaunchLogger::open({input.project, input.overlay, other}, {}, supervision)));
    if (plan().launches.size() != second->plan().launches.size() ||
        plan().buffers.size() != second->plan().buffers.size())
        return badInput(Message::tr("The project has other launches on each device."));
    const std::vector<LaunchInstance> instances = allInstancesOf(plan(), launch);
    if (instances.empty())
        return badInput(Message::tr("The project has no launch %1.").with(launch.value_or(0)));
    // The first few are tried in order, and then the last. A difference that begins between those is found by
    // bisection.
    constexpr std::size_t inOrder = 16;
    std::size_t agreeing = 0;
    std::size_t differing = instances.size();
    std::size_t staged = 0;
    while (agreeing < differing) {
        staged = agreeing < inOrder              ? agreeing
                 : differing == instances.size() ? differing - 1
                                                 : (agreeing + differing) / 2;
        CLDECK_TRY(const bool differs, stageBoth(*second, instances[staged], supervision));
        (differs ? differing : agreeing) = differs ? staged : staged + 1;
    }
    const bool resultDiffers = differing < instances.size();
    if (!resultDiffers && trimmed(item).empty())
        return end(Message::tr(
            "With the same local size, the results agree within the default tolerance. Name a work-item to compare its values."));
    if (staged != (resultDiffers ? differing : 0))
        CLDECK_CHECK(stageBoth(*second, instances[resultDiffers ? differing : 0], supervision));
    CLDECK_TRY(const Sizes named, parseItem(item, this->launch()));
    CLDECK_TRY(const auto found, trimmed(item).empty() ? findDifferingItem(*second, supervision) : std::nullopt);
    return compareItem(*second, found.value_or(named), resultDiffers, supervision);
}

} // namespace cldeck
