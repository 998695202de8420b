// The part of DeviceDebugger that searches the log: for a write or a finding.
#include "core/device_debug/device_debugger.h"
#include "core/device_debug/log_difference.h"
#include "core/kernel_debug/geometry.h"
#include "core/watch/watch_expression.h"

#include <algorithm>

namespace cldeck {
namespace {

Message describeCertainty(const LoggedMemory::Cell& cell)
{
    return cell.state == LoggedMemory::Cell::State::Seen
               ? Message::tr(
                     "The value was first seen after this atomic operation. Another at the same time may have set it.")
               : Message();
}

} // namespace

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
    const Message news = Message::tr("Work-item %1 is about to assign %2, on line %3.");
    m_timeline->seek(cell.wave);
    // The calls in the statement may have computed the value.
    if (const GroupReplay::Item& item = now().items()[cell.item]; item.hasReturned)
        m_timeline->seekBack([&cell, depth = item.frames.size()](const GroupReplay& replay) {
            const GroupReplay::Item& then = replay.items()[cell.item];
            return !then.hasReturned && then.frames.size() == depth &&
                   std::ranges::binary_search(replay.wave(), cell.item);
        });
    return halt({cell.item},
                joined(news.with(formatItem(now().log().items[cell.item].item), expression,
                                 places()[now().items()[cell.item].frames.back().step].line),
                       " ", describeCertainty(cell)),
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
            return halt({cell.item, sim::Halt::Cause::Write},
                        joined(joined(news, " ", describeCertainty(cell)), " ", describeShortSearch(done + 1)),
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

} // namespace cldeck
