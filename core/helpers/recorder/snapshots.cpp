#include "core/helpers/recorder/snapshots.h"

#include "core/base/lookup.h"
#include "core/helpers/recorder/callbacks.h"
#include "core/helpers/recorder/command_buffers.h"
#include "core/helpers/recorder/device_copy.h"
#include "core/helpers/recorder/direct_read.h"
#include "core/helpers/recorder/overhead.h"
#include "core/helpers/recorder/process.h"
#include "core/helpers/recorder/wanted_contents.h"

#include <map>

namespace cldeck::recorder {
namespace {

/// Limits on the copies in flight. Beyond either, a snapshot is recorded as missing.
constexpr std::uint64_t pendingBytesLimit = std::uint64_t{384} << 20U;
constexpr std::size_t pendingSnapshotLimit = 2048;

struct PendingSnapshot {
    DeviceCopy copy;
    cl_context context = nullptr;
    std::shared_ptr<_cl_event> command = {}; // The command that the copy follows, if any.
};
using Copies = std::vector<std::shared_ptr<PendingSnapshot>>;

struct Gate {
    explicit Gate(cl_context context) : event(loader.clCreateUserEvent(context, nullptr)) {}
    Gate(const Gate&) = delete;
    Gate& operator=(const Gate&) = delete;
    ~Gate() { loader.clReleaseEvent(event); }

    void open()
    {
        if (!isOpen.exchange(true))
            loader.clSetUserEventStatus(event, CL_COMPLETE);
    }

    cl_event event;
    std::atomic<bool> isOpen = false;
};

struct PendingSnapshots {
    std::mutex mutex;
    Copies copies;
    std::uint64_t bytes = 0;
};

Copies copiesUnderWay()
{
    return Locked<PendingSnapshots>()->copies;
}

bool hasRoomFor(std::uint64_t size)
{
    const Locked<PendingSnapshots> underWay;
    return underWay->copies.empty() ||
           (underWay->copies.size() < pendingSnapshotLimit && underWay->bytes + size <= pendingBytesLimit);
}

/// Returns null if the snapshot cannot be taken.
std::shared_ptr<PendingSnapshot> take(SnapshotLabel label, cl_command_queue queue, std::span<const cl_event> waitList,
                                      std::shared_ptr<_cl_event> command = {})
{
    std::shared_ptr<PendingSnapshot> snapshot(new PendingSnapshot{
        DeviceCopy(std::move(label)), ask<cl_context>(loader.clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT),
        std::move(command)});
    const std::uint64_t size = snapshot->copy.label().region.size;
    if (!hasRoomFor(size) || !snapshot->copy.enqueue(queue, waitList)) {
        storeSnapshot(snapshot->copy.label(), {});
        return {};
    }
    const Locked<PendingSnapshots> underWay;
    underWay->copies.push_back(snapshot);
    underWay->bytes += size;
    return snapshot;
}

/// Returns false if another thread has claimed the snapshot first.
bool claim(const std::shared_ptr<PendingSnapshot>& snapshot)
{
    const Locked<PendingSnapshots> underWay;
    if (std::erase(underWay->copies, snapshot) == 0)
        return false;
    underWay->bytes -= snapshot->copy.label().region.size;
    return true;
}

/// What the latest launch left in its buffers. While no other command has come, the next one starts from that.
struct LatestOutputs {
    std::mutex mutex;
    std::uint64_t commands = 0;
    std::map<void*, Blocks> blocks;
};

/// Whether to wait for a command and read its memory at once, and not to enqueue a copy. Waiting takes no room for a
/// copy, and lets the device tell what has changed. Inputs are to disturb the application less, unless they are large.
bool waitsFor(const SnapshotLabel& label)
{
    return ((options & trace::withData) != 0 || label.region.size >= 4 * trace::blockSize) && !isInCallback() &&
           !commandsMayStall();
}

/// After such a call, the application may treat its commands as complete, and change their memory from the host.
bool waits(const PlainCall& call)
{
    const int blocking = apiFunction(call.id).blocking();
    return call.id == FunctionId::clFinish || call.id == FunctionId::clWaitForEvents ||
           (blocking >= 0 && call.at(blocking) != 0);
}

} // namespace

struct SnapshotScope::State {
    PlainCall call;
    WantedContents wanted = {};
    std::uint64_t number = 0; // Among the commands that LatestOutputs counts.
    std::vector<cl_event> waitList = {};
    Copies awaited = {}; // These copies own the events that were added to waitList.
    std::shared_ptr<Gate> gate = {};

    /// The wait list with a gate of our own in place of its user events. If the launch is then refused, the application
    /// may never set those, and a copy that waited for them would block its queue.
    std::vector<cl_event> gated(cl_context context)
    {
        std::vector<cl_event> users;
        std::vector<cl_event> others;
        for (cl_event event : waitList)
            (!isInCallback() && ask<cl_uint>(loader.clGetEventInfo, event, CL_EVENT_COMMAND_TYPE) == CL_COMMAND_USER &&
                     stateOf(event) > CL_COMPLETE
                 ? users
                 : others)
                .push_back(event);
        if (users.empty())
            return waitList;
        gate = std::make_shared<Gate>(context);
        others.push_back(gate->event);
        afterAll(users, [opened = gate](cl_int) { opened->open(); });
        return others;
    }

    /// Takes the memory of a launch before it is enqueued.
    void takeInputs(cl_command_queue queue, cl_context context, const std::map<void*, Blocks>& unchanged)
    {
        std::optional<std::vector<cl_event>> ready;
        for (const Region& region : wanted.regions) {
            const SnapshotLabel label(call.record, false, region);
            if (const auto known = unchanged.find(region.base); known != unchanged.end()) {
                noteSnapshot(label, known->second);
            } else if (waitsFor(label)) {
                noteSnapshot(label, awaitEvents(waitList) ? readDirectly(label, queue) : Blocks());
            } else {
                ready = ready ? *ready : gated(context);
                if (const auto snapshot = take(label, queue, *ready))
                    await(snapshot);
            }
        }
    }

    /// Takes the memory of a command that has been enqueued. Of a launch, that includes what is read-only, since most
    /// devices let a kernel write to it.
    void takeResults(cl_event event)
    {
        auto* queue = queueOf(call);
        loader.clRetainEvent(event);
        const std::shared_ptr<_cl_event> command(event, loader.clReleaseEvent);
        std::map<void*, Blocks> outputs;
        // Unless an earlier command or the host is yet to fill it, the source of a write is ready.
        const bool hostIsReady = waits(call) || (!wanted.isRead && !commandsMayStall() && copiesUnderWay().empty());
        for (const Region& region : wanted.regions) {
            const SnapshotLabel label(call.record, true, region);
            const bool isOnHost = wanted.host.start != nullptr && hostIsReady;
            if (!isOnHost && !waitsFor(label))
                take(label, queue, {&event, 1}, command);
            else if (!isOnHost && !awaitEvents({&event, 1}))
                storeSnapshot(label, {});
            else if (isOnHost || (wanted.host.start != nullptr && wanted.isRead))
                storeSnapshot(label, wanted.host);
            else
                noteSnapshot(label, outputs[region.isOpenToHost ? nullptr : region.base] = readDirectly(label, queue));
        }
        if (const Locked<LatestOutputs> latest; wanted.runsKernels && latest->commands == number)
            latest->blocks = std::move(outputs);
    }

    void await(const std::shared_ptr<PendingSnapshot>& snapshot)
    {
        waitList.push_back(snapshot->copy.taken());
        awaited.push_back(snapshot);
    }
};

void SnapshotScope::Deleter::operator()(State* state) const
{
    const OwnTime own;
    delete state;
}

void SnapshotScope::begin(FunctionId id, std::uint64_t record, const std::array<std::uint64_t, mostParameters>& values)
{
    m_state.reset(new State{{id, record, values}});
    if (const ApiFunction& function = apiFunction(id); function.freedPointer() >= 0 && !function.isCommand())
        storeSnapshots(true);
}

void SnapshotScope::extendWaitList(cl_uint& count, const cl_event*& events)
{
    const OwnTime own;
    auto& [call, wanted, number, waitList, awaited, gate] = *m_state;
    auto* queue = queueOf(call);
    if ((count == 0) != (events == nullptr) || count > 65536 || queue == nullptr)
        return; // The driver is about to refuse the call.
    waitList.assign(events, events + count);
    auto* context = ask<cl_context>(loader.clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT);
    // Without a list, a marker or barrier waits for everything before it, and a list would narrow that.
    if (count == 0 &&
        (call.id == FunctionId::clEnqueueMarkerWithWaitList || call.id == FunctionId::clEnqueueBarrierWithWaitList))
        return;
    for (const auto& snapshot : copiesUnderWay()) {
        cl_event command = snapshot->command.get();
        if (command != nullptr && snapshot->context == context && holds(std::span(events, count), command))
            m_state->await(snapshot);
    }
    if (wantsContents(isLaunch(call.id)) && call.record != 0)
        wanted = contentsFor(call);
    std::map<void*, Blocks> unchanged;
    if (const Locked<LatestOutputs> latest; !wanted.isRead) {
        number = ++latest->commands;
        unchanged.swap(latest->blocks);
    }
    if (commandsMayStall()) // Then later commands may run first.
        unchanged.clear();
    if (wanted.runsKernels)
        m_state->takeInputs(queue, context, unchanged);
    count = static_cast<cl_uint>(waitList.size());
    events = count > 0 ? waitList.data() : nullptr;
}

void SnapshotScope::end(cl_int status, std::uint64_t result, cl_event event)
{
    const PlainCall& call = m_state->call;
    if (status != CL_SUCCESS && m_state->gate)
        m_state->gate->open();
    if (status != CL_SUCCESS)
        return;
    const OwnTime own;
    followMemory(call, result);
    if (isLaunch(call.id))
        ++trace::shared(traceHeader()->launches);
    if (apiFunction(call.id).result == Meaning::MemoryHandle) {
        Locked<LatestOutputs>()->blocks.erase(std::bit_cast<void*>(result));
        if (const HostBytes initial = initialContentsOf(call); initial.start != nullptr && wantsContents(false))
            storeSnapshot({call.record, true, {.base = std::bit_cast<void*>(result)}}, initial);
    }
    if (m_state->wanted.isMapped)
        m_state->wanted.host.start = std::bit_cast<const char*>(result);
    if (event != nullptr && !m_state->wanted.regions.empty())
        m_state->takeResults(event);
    if (event != nullptr || waits(call))
        storeSnapshots(waits(call));
}

TrailingCopies copiesBehind(cl_event command)
{
    auto copies = std::make_shared<Copies>(copiesUnderWay());
    std::erase_if(*copies,
                  [command](const auto& snapshot) { return command == nullptr || snapshot->command.get() != command; });
    TrailingCopies behind{{}, copies};
    for (const auto& snapshot : *copies)
        behind.events.push_back(snapshot->copy.taken());
    return behind;
}

bool storeSnapshots(bool settle)
{
    const OwnTime own;
    std::size_t misses = 0;
    for (const auto& snapshot : isInCallback() ? Copies() : copiesUnderWay()) {
        cl_event arrived = snapshot->copy.arrived();
        if (settle && stateOf(snapshot->command ? snapshot->command.get() : snapshot->copy.taken()) == CL_COMPLETE)
            loader.clWaitForEvents(1, &arrived);
        const cl_int state = stateOf(arrived);
        if (state <= CL_COMPLETE && claim(snapshot)) {
            snapshot->copy.noteTimes(settle);
            storeSnapshot(snapshot->copy.label(), {state == CL_COMPLETE ? snapshot->copy.bytes() : nullptr});
        }
        if (state > CL_COMPLETE && !settle && ++misses > 4)
            break;
    }
    return !Locked<PendingSnapshots>()->copies.empty();
}

} // namespace cldeck::recorder
