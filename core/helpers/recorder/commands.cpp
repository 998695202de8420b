#include "core/helpers/recorder/commands.h"

#include "core/helpers/recorder/callbacks.h"
#include "core/helpers/recorder/checking.h"
#include "core/helpers/recorder/device_copy.h"
#include "core/helpers/recorder/handle_map.h"
#include "core/helpers/recorder/overhead.h"
#include "core/helpers/recorder/process.h"
#include "core/helpers/recorder/snapshots.h"

#include <deque>
#include <thread>

namespace cldeck::recorder {
namespace {

constexpr std::size_t batchSize = 64;

struct Backlog {
    std::mutex mutex;
    std::deque<PendingCommand> commands;
    std::size_t sincePoll = 0;
    std::atomic<bool> any = false;
};

struct Backlogs {
    HandleMap<Backlog> byQueue;
    std::atomic<bool> exiting = false;
    std::atomic<bool> watched = false;
};

/// Returns false if the command has not ended.
bool noteTimes(const PendingCommand& command)
{
    const cl_int state = stateOf(command.event);
    if (state > CL_COMPLETE)
        return false;
    std::array<cl_ulong, 4> times = {};
    for (cl_uint stage = 0; stage < times.size() && state == CL_COMPLETE; ++stage)
        times[stage] =
            ask<cl_ulong>(loader.clGetEventProfilingInfo, command.event, CL_PROFILING_COMMAND_QUEUED + stage);
    if (command.startMarker != nullptr) {
        if (const auto ready =
                ask<cl_ulong>(loader.clGetEventProfilingInfo, command.startMarker, CL_PROFILING_COMMAND_END);
            ready != 0) {
            times[2] = std::min(times[2], ready);
            times[0] = std::min(times[0], times[2]);
        }
        loader.clReleaseEvent(command.startMarker);
    }
    stream().write(trace::Code::Times, command.call, trace::fromStatus(state), times[0], times[1] - times[0],
                   times[2] - times[0], times[3] - times[0]);
    return true;
}

/// Commands end roughly in order, so this gives up after a few that have not ended.
void collect(Backlog& backlog)
{
    if (!backlog.any || isInCallback())
        return;
    const OwnTime own;
    const bool exiting = singleton<Backlogs>().exiting;
    std::vector<PendingCommand> waiting;
    while (backlog.any && (exiting || waiting.size() < 4)) {
        std::unique_lock lock(backlog.mutex);
        if (backlog.commands.empty())
            break;
        const PendingCommand command = backlog.commands.front();
        backlog.commands.pop_front();
        backlog.any = !backlog.commands.empty();
        lock.unlock();
        if (!noteTimes(command))
            waiting.push_back(command);
        else if (!exiting) // The last release may take down a context, which at exit drivers do not survive.
            loader.clReleaseEvent(command.event);
    }
    if (waiting.empty())
        return;
    const std::scoped_lock lock(backlog.mutex);
    backlog.commands.insert(backlog.commands.begin(), waiting.begin(), waiting.end());
    backlog.any = true;
}

/// Returns whether any command or snapshot copy is still pending.
bool collectAll()
{
    bool left = false;
    collectCommands();
    singleton<Backlogs>().byQueue.forEach([&left](const Backlog& backlog) { left = left || backlog.any; });
    return ((options & trace::withInputs) != 0 && storeSnapshots(false)) || left;
}

/// The application may be waiting for a destructor's callback, and make no more calls until it comes.
void watchUntilIdle()
{
    const auto blocked = blockSignals();
    auto& backlogs = singleton<Backlogs>();
    do
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    while (!backlogs.exiting && collectAll());
    backlogs.watched = false;
}

} // namespace

void trackCommand(PendingCommand command, cl_command_queue queue, bool owned, bool blocking)
{
    // Registered this late, the handler runs before the driver's own exit handlers. A layer that can be unloaded may
    // not have one, but the recorder is linked so that it stays.
    [[maybe_unused]] static const bool registered = atExit(finishCommands);
    if (!owned)
        loader.clRetainEvent(command.event);
    Backlog& backlog = singleton<Backlogs>().byQueue[queue];
    std::unique_lock lock(backlog.mutex);
    backlog.commands.push_back(command);
    backlog.any = true;
    if (!blocking && ++backlog.sincePoll < batchSize)
        return;
    backlog.sincePoll = 0;
    lock.unlock();
    collect(backlog);
}

void finishCommands()
{
    auto& backlogs = singleton<Backlogs>();
    if (backlogs.exiting.exchange(true))
        return;
    for (int patience = 100; backlogs.watched && patience > 0; --patience)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    // rusticl marks a command as complete a moment after a blocking call behind it has returned.
    for (int patience = 50; collectAll() && patience > 0; --patience)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    if ((options & trace::withInputs) != 0)
        storeSnapshots(true);
    collectChecks();
}

void collectCommands(cl_command_queue queue)
{
    if (Backlog* backlog = singleton<Backlogs>().byQueue.find(queue))
        collect(*backlog);
}

void releaseCompletedEvents()
{
    if (collectAll() && awaitsDestructors() && !singleton<Backlogs>().watched.exchange(true))
        std::thread(watchUntilIdle).detach();
}

cl_int queryEvent(cl_event event, cl_event_info name, std::size_t room, void* into, std::size_t* size)
{
    const cl_int status = loader.clGetEventInfo(event, name, room, into, size);
    if (status != CL_SUCCESS || name != CL_EVENT_COMMAND_EXECUTION_STATUS || into == nullptr || isInCallback())
        return status;
    cl_int state = CL_RUNNING;
    std::memcpy(&state, into, sizeof state);
    if (state != CL_COMPLETE)
        return status;
    const auto copies = (options & trace::withInputs) != 0 ? copiesBehind(event) : TrailingCopies();
    state = std::ranges::any_of(copies.events, [](cl_event copy) { return stateOf(copy) > CL_COMPLETE; }) ? CL_RUNNING
                                                                                                          : state;
    std::memcpy(into, &state, sizeof state);
    collectCommands(ask<cl_command_queue>(loader.clGetEventInfo, event, CL_EVENT_COMMAND_QUEUE));
    return status;
}

void collectCommands()
{
    singleton<Backlogs>().byQueue.forEach(collect);
}

void restartCommands()
{
    auto& backlogs = singleton<Backlogs>();
    backlogs.byQueue.forEach([](Backlog& backlog) {
        const std::scoped_lock lock(backlog.mutex);
        backlog.commands.clear();
        backlog.any = false;
    });
    backlogs.exiting = false;
}

} // namespace cldeck::recorder
