// The part of DeviceDebugger that searches the log: for a write, a finding, or a difference between two devices.
#include "core/base/strings.h"
#include "core/device_debug/device_debugger.h"
#include "core/device_debug/log_difference.h"
#include "core/kernel_debug/geometry.h"
#include "core/watch/watch_expression.h"

#include <algorithm>

namespace cldeck {

Result<> DeviceDebugger::seekRecord(std::size_t offset, const Supervision& supervision)
{
    for (bool moves = true; moves && now().items()[m_item].offset <= offset &&
                            now().items()[m_item].state != sim::Halt::State::Finished;) {
        CLDECK_TRY(moves, advance(supervision));
    }
    m_timeline->seek(std::max(now().waveNumber(), 2U) - 1);
    return {};
}

Result<DebugState> DeviceDebugger::findAssignment(const std::string& expression, std::uint32_t frame,
                                                  const Supervision& supervision)
{
    if (!state().halt)
        return state();
    const LoggedFrame view(*m_logger, now(), m_item, depth() - frame, supervision);
    const auto operand = evaluateWatch(expression, view);
    const auto* object = operand ? std::get_if<sim::Object>(&*operand) : nullptr;
    if (object == nullptr)
        return badInput(operand ? Message::tr("%1 is calculated, so no line assigned it.").with(expression)
                                : operand.error().message);
    const LoggedMemory::Cell cell = view.lastWriteTo(*object);
    if (cell.state == LoggedMemory::Cell::State::Unwritten || cell.wave == 0)
        return badInput(Message::tr("No line of this work-group has assigned %1 so far.").with(expression));
    m_timeline->seek(cell.wave);
    const int line = places()[now().items()[cell.item].frames.back().step].line;
    return halt({cell.item},
                Message::tr("Work-item %1 is about to assign %2, on line %3.")
                    .with(formatItem(now().log().items[cell.item].item), expression, line),
                supervision);
}

Result<std::optional<DebugState>> DeviceDebugger::searchLaunch(const sim::WatchedByte& spot, std::uint64_t likely,
                                                               const Supervision& supervision)
{
    // The others go in order, since one launch logs many groups in a row.
    for (std::uint64_t done = 0; done < groupCount(launch()); ++done) {
        CLDECK_CHECK(load(done == 0 ? likely : done - (done <= likely ? 1 : 0), done > 0, supervision));
        for (bool moves = true; moves;) {
            CLDECK_TRY(moves, advance(supervision));
        }
        if (!now().wave().empty())
            return fail(
                Fault::Driver,
                Message::tr("The log ends here, at its limit of %1 MiB.").with(LaunchLogger::limitBytes >> 20U));
        for (const auto& area : LoggedFrame(*m_logger, now(), 0, 1, supervision).regions()) {
            const LoggedMemory::Cell cell = now().shared().at(area.space, area.place.address + spot.offset);
            if (area.region.argument != spot.argument || cell.state == LoggedMemory::Cell::State::Unwritten)
                continue;
            m_timeline->seek(cell.wave);
            const Message news = Message::tr("Work-item %1 is about to write it, on line %2.")
                                     .with(formatItem(now().log().items[cell.item].item),
                                           places()[now().items()[cell.item].frames.back().step].line);
            return halt({cell.item, sim::Halt::Cause::Write}, joined(news, " ", describeShortSearch(done + 1)),
                        supervision);
        }
    }
    return std::nullopt;
}

Result<DebugState> DeviceDebugger::startAt(const KernelFinding& finding, const Supervision& supervision)
{
    CLDECK_CHECK(prepare({std::min(finding.launch, plan().launches.size() - 1), finding.stepsBefore}, supervision));
    const Sizes& item = finding.found.access.item;
    const Location line{finding.place.file, finding.place.line};
    CLDECK_TRY(DebugState first, runTo(groupOf(launch(), item) ? item : firstItemOf(launch()), {{line}}, supervision));
    if (!first.halt || first.halt->cause != sim::Halt::Cause::Breakpoint)
        return first;
    std::optional<std::size_t> offset;
    for (bool searches = finding.found.kind == FindingKind::NonFinite; searches;) {
        offset = findNonFinite(now().log(), m_item, [&](std::uint32_t site) { return places()[site] == line; });
        CLDECK_TRY(searches, !offset && now().log().items[m_item].isCut ? extend(supervision) : false);
    }
    if (offset)
        CLDECK_CHECK(seekRecord(*offset, supervision));
    const Message visit = offset ? Message() : Message::tr("This is the work-item's first visit to the line.");
    return halt({m_item, sim::Halt::Cause::Fault}, joined(finding.describe(), ". ", visit), supervision);
}

Result<std::optional<Sizes>> DeviceDebugger::findDifferingItem(LaunchLogger& other, const Supervision& supervision)
{
    for (std::uint32_t index = 0; index < launch().arguments.size(); ++index) {
        const ArgumentPlan& argument = launch().arguments[index];
        if (argument.kind != ArgumentPlan::Kind::Buffer || plan().buffers[argument.number].size() == 0)
            continue;
        const BufferPlan& buffer = plan().buffers[argument.number];
        CLDECK_TRY(const Bytes ours, m_logger->resultOf(argument.number, supervision));
        CLDECK_TRY(const Bytes theirs, other.resultOf(argument.number, supervision));
        const auto element = ours.size() == theirs.size()
                                 ? compare(buffer.layout, theirs, ours, {{}, {}, {}, true, true}).firstIndex
                                 : std::nullopt;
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
    const Message item = Message::tr("Work-item %1:").with(formatItem(m_chosen));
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
    return joined(Message::tr("Work-item %1 has the same values on both devices. Values compared: %2.")
                      .with(formatItem(m_chosen), comparison.values),
                  " ", end);
}

Result<DebugState> DeviceDebugger::compareItem(LaunchLogger& other, const Sizes& item, const Supervision& supervision)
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
    return halt({m_item, comparison.difference ? sim::Halt::Cause::Fault : sim::Halt::Cause::Step},
                joined(describeComparison(comparison, other), " ",
                       caveats.empty() ? Message() : joined(Message::verbatim(name), ": ", caveats)),
                supervision);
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
    CLDECK_TRY(const auto instances, firstInstancesOf(plan()));
    for (std::size_t index = std::min(launch.value_or(0), instances.size() - 1); index < instances.size(); ++index) {
        CLDECK_CHECK(prepare(instances[index], supervision));
        if (this->launch().global != second->plan().launches[index].global)
            return badInput(Message::tr("The project has other launches on each device."));
        CLDECK_CHECK(
            at(other.name, second->stage(instances[index], this->launch().local, supervision.withoutOutput())));
        if (!trimmed(item).empty()) {
            CLDECK_TRY(const Sizes chosen, parseItem(item, this->launch()));
            return compareItem(*second, chosen, supervision);
        }
        CLDECK_TRY(const auto chosen, findDifferingItem(*second, supervision));
        if (chosen)
            return compareItem(*second, *chosen, supervision);
        if (launch)
            break;
    }
    return end(Message::tr(
        "With the same local size, the results differ by no more than rounding. A loop was compared in its first iteration only. Name a work-item to compare its values."));
}

} // namespace cldeck
