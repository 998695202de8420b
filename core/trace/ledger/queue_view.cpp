// The commands of queues, each in the state that it had at one moment.
#include "core/trace/ledger/object_views.h"

namespace cldeck {
namespace {

using trace::CallIndex;

CommandState stateAt(const trace::Trace& trace, CallIndex command, std::uint64_t moment)
{
    using enum CommandState;
    const auto times = trace.timesOf(command);
    if (!times)
        return trace.records().isLive() ? Queued : Unknown;
    if (times->status != 0)
        return Failed;
    if (moment >= times->started)
        return moment >= times->ended ? Complete : Running;
    return moment >= times->submitted ? Submitted : Queued;
}

CommandRow rowOf(const trace::Trace& trace, CallIndex command, trace::ObjectIndex queue, std::uint64_t moment)
{
    CommandRow row{command, queue, briefOf(trace, command), stateAt(trace, command, moment)};
    const trace::CallFields fields(trace, command);
    fields.forEach(fields.function.waitList, [&](std::uint64_t handle) {
        if (const auto event = trace.processOf(command).handles.find(handle, command);
            event != trace::none && row.waitsFor.size() < 32)
            row.waitsFor.push_back(trace.objects()[event].created);
    });
    if (const auto times = trace.timesOf(command); times && !times->onHostClock) {
        row.waited = times->started - times->queued;
        row.ran = times->ended - times->started;
    }
    return row;
}

} // namespace

Message labelOf(CommandState state)
{
    return std::array{Message::tr("Queued"),   Message::tr("Submitted"), Message::tr("Running"),
                      Message::tr("Complete"), Message::tr("Failed"),    Message::tr("No completion observed")}
        .at(static_cast<std::size_t>(state));
}

std::vector<CommandRow> commandsAt(const Ledger& ledger, CallIndex call, std::span<const trace::ObjectIndex> queues)
{
    const std::ptrdiff_t rowsEachSide = queues.size() > 4 ? 5 : 25;
    const trace::Trace& trace = ledger.trace();
    const trace::Call& chosen = trace.calls()[call];
    // For a call that has not returned, show the present state.
    const std::uint64_t moment = chosen.leave == 0 ? UINT64_MAX : chosen.start + trace.spanOf(chosen);
    std::vector<CommandRow> rows;
    for (const trace::ObjectIndex queue : queues) {
        const auto all = ledger.commandsOf(queue);
        const std::ptrdiff_t end = std::ranges::upper_bound(all, call) - all.begin();
        // Commands end roughly in order.
        const auto hasEnded = [&](CallIndex command) {
            return stateAt(trace, command, moment) >= CommandState::Complete;
        };
        std::ptrdiff_t next = 0;
        for (std::ptrdiff_t limit = end; next < limit;) {
            const std::ptrdiff_t middle = (next + limit) / 2;
            hasEnded(all.begin()[middle]) ? next = middle + 1 : limit = middle;
        }
        for (std::ptrdiff_t index = std::max<std::ptrdiff_t>(0, next - rowsEachSide); index < end; ++index) {
            index = index == next + rowsEachSide ? std::max(index, end - rowsEachSide) : index;
            rows.push_back(rowOf(trace, all.begin()[index], queue, moment));
        }
    }
    std::ranges::sort(rows, std::greater(), &CommandRow::call);
    return rows;
}

} // namespace cldeck
