#include "core/trace/extraction/recorded_steps.h"

#include "core/trace/calls/call_details.h"
#include "core/trace/format/call_values.h"

#include <CL/cl.h>

#include <set>

namespace cldeck {

namespace {

using trace::CallIndex;
using trace::none;

bool holdsPointer(const Ledger& ledger, CallIndex launch, std::string_view value)
{
    for (; value.size() >= sizeof(void*); value.remove_prefix(sizeof(void*))) {
        if (ledger.memory().atAddress(launch, loadAs<std::uint64_t>(value.data())) != none)
            return true;
    }
    return false;
}

Result<> addArguments(const Ledger& ledger, RecordedStep& step)
{
    const Kernel* kernel = step.shape.signature;
    if (kernel == nullptr || step.shape.global.empty())
        return badInput(Message::tr("The trace does not describe the kernel of call %1.").with(step.call));
    const std::vector<CallIndex> settings = argumentsOfLaunch(ledger.trace(), step.call);
    for (std::size_t index = 0; index < settings.size(); ++index) {
        auto argument = argumentSetBy(ledger, step.call, settings[index], kernel->parameters[index]);
        if (argument && !kernel->parameters[index].layout && holdsPointer(ledger, step.call, argument->value))
            argument = badInput(Message::tr("It has a pointer inside it, which would be wrong in any other process."));
        if (!argument)
            return badInput(Message::tr("Argument %1 of %2 cannot be extracted. %3")
                                .with(index, step.shape.name(), argument.error().message));
        step.arguments.push_back(std::move(*argument));
    }
    return {};
}

/// Keeps the launches, and the transfers into memory that a launch is given or that such memory was copied to.
void dropUnrelated(const Ledger& ledger, std::vector<RecordedStep>& steps)
{
    const auto rootOf = [&ledger](MemoryIndex memory) {
        return memory != none ? ledger.memory().all()[memory].root : none;
    };
    std::set<MemoryIndex> related;
    for (const RecordedStep& step : steps) {
        for (const RecordedArgument& argument : step.arguments)
            related.insert(rootOf(argument.view.memory));
    }
    related.erase(none);
    std::vector<RecordedStep> kept;
    for (RecordedStep& step : steps) {
        if (related.contains(rootOf(step.transfer.from.memory)))
            related.insert(rootOf(step.transfer.to.memory));
        if (step.shape.signature != nullptr || related.contains(rootOf(step.transfer.to.memory)))
            kept.push_back(std::move(step));
    }
    steps = std::move(kept);
}

/// Sorts by start time on the device. With events and several queues, that need not be the order of the calls.
void sortAsRun(const trace::Trace& trace, std::vector<RecordedStep>& steps)
{
    std::map<CallIndex, std::uint64_t> starts;
    for (const RecordedStep& step : steps) {
        const auto times = trace.timesOf(step.call);
        if (!times || times->onHostClock)
            return;
        starts[step.call] = times->started;
    }
    std::ranges::sort(steps, {},
                      [&starts](const RecordedStep& step) { return std::pair(starts[step.call], step.call); });
}

} // namespace

Result<std::vector<RecordedStep>> stepsBetween(Ledger& ledger, CallIndex first, CallIndex last)
{
    const trace::Trace& trace = ledger.trace();
    std::vector<RecordedStep> steps;
    for (CallIndex call = first; call <= last; ++call) {
        const trace::Call& entry = trace.calls()[call];
        if (!apiFunction(entry.function).isCommand() || entry.status != 0 || entry.leave == 0 ||
            trace.failedLater(call) || (entry.fold != trace::Fold::None && entry.fold != trace::Fold::Paused))
            continue;
        ledger.followThrough(call);
        const trace::CallFields fields(trace, call);
        RecordedStep step{call, snapshotsOf(trace, call), transferOf(ledger, fields)};
        if (isLaunch(entry.function)) {
            step.shape = shapeOf(trace, fields);
            CLDECK_CHECK(addArguments(ledger, step));
        } else if (step.transfer.to.memory == none || step.transfer.bytes() == 0) {
            continue;
        }
        steps.push_back(std::move(step));
    }
    dropUnrelated(ledger, steps);
    sortAsRun(trace, steps);
    return steps;
}

const trace::Snapshot* snapshotOf(const RecordedStep& step, const Memory& memory, bool after)
{
    const auto found = std::ranges::find_if(step.snapshots, [&](const trace::Snapshot& snapshot) {
        return snapshot.handle == memory.handle && snapshot.after == after && !snapshot.blocks.empty();
    });
    return found != step.snapshots.end() ? &*found : nullptr;
}

bool hasContents(const Ledger& ledger, const std::vector<RecordedStep>& steps, bool withReadOnly)
{
    const auto& memories = ledger.memory().all();
    return std::ranges::all_of(steps, [&](const RecordedStep& step) {
        if (step.shape.signature == nullptr)
            return snapshotOf(step, memories[step.transfer.to.memory], true) != nullptr;
        return std::ranges::all_of(step.arguments, [&](const RecordedArgument& argument) {
            const Memory* memory = argument.view.memory != none ? &memories[argument.view.memory] : nullptr;
            return memory == nullptr ||
                   (snapshotOf(step, *memory, false) != nullptr &&
                    (snapshotOf(step, *memory, true) != nullptr ||
                     (!withReadOnly && memory->object != none && (memory->flags & CL_MEM_READ_ONLY) != 0)));
        });
    });
}

} // namespace cldeck
