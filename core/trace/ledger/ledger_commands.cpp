// Follows commands, and the waits of the host.
#include "core/trace/ledger/commands.h"
#include "core/trace/ledger/ledger.h"

#include <CL/cl.h>

namespace cldeck {

using trace::CallFields;
using trace::CallIndex;
using trace::none;
using trace::ObjectIndex;

void Ledger::synchronise(const CallFields& call, ObjectIndex first)
{
    using enum FunctionId;
    const auto saysComplete = [&call] {
        return call.at(1) == CL_EVENT_COMMAND_EXECUTION_STATUS && call.blob(3) == std::string_view("\0\0\0\0", 4);
    };
    if (call.id == clFinish) {
        m_ordering.hostAwaitedQueue(first);
    } else if (call.id == clWaitForEvents) {
        call.forEach(1, [&](std::uint64_t event) { m_ordering.hostAwaitedEvent(find(call.index, event)); });
    } else if (call.id == clGetEventProfilingInfo || (call.id == clGetEventInfo && saysComplete())) {
        m_ordering.hostAwaitedEvent(first);
    } else if (call.id == clSetEventCallback && first != none) {
        // Callbacks are not recorded. The host may wait for this callback, which may use the event after its release.
        m_ordering.hostAwaitedEvent(first);
        ++state(first).dependants;
    } else if (call.id == clSetMemObjectDestructorCallback || call.id == clSetContextDestructorCallback) {
        m_hasDestructors = true;
    } else if (call.id == clReleaseMemObject && m_hasDestructors) {
        m_lent.forgetWrites();
    } else if (call.id == clSetUserEventStatus) {
        m_ordering.userEventSet();
    } else if (call.id == clSetCommandQueueProperty && (call.at(1) & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0) {
        m_ordering.setOutOfOrder(first, call.at(2) != 0);
    }
}

void Ledger::enqueue(const CallFields& call, ObjectIndex queue)
{
    using enum FunctionId;
    const ApiFunction& function = call.function;
    const bool isBarrier =
        call.id == clEnqueueBarrier || call.id == clEnqueueBarrierWithWaitList || call.id == clEnqueueWaitForEvents;
    bool waited = false;
    m_ordering.begin(queue);
    call.forEach(call.id == clEnqueueWaitForEvents ? 2 : function.waitList, [&](std::uint64_t event) {
        m_ordering.waitFor(find(call.index, event));
        waited = true;
    });
    if (!waited && (isBarrier || call.id == clEnqueueMarker || call.id == clEnqueueMarkerWithWaitList))
        m_ordering.waitForWholeQueue();
    const auto forEachSemaphore = [&](FunctionId id, void (Ordering::*tell)(ObjectIndex)) {
        call.forEach(call.id == id ? 2 : -1,
                     [&](std::uint64_t semaphore) { (m_ordering.*tell)(find(call.index, semaphore)); });
    };
    forEachSemaphore(clEnqueueWaitSemaphoresKHR, &Ordering::waitForSignal);
    const std::uint64_t event = call.at(function.newEvent);
    const Ordering::Step step = m_ordering.end(
        event == 0 ? none : m_trace.processOf(call.index).handles.findNew(event, call.index, m_trace.objects()),
        isBarrier);
    forEachSemaphore(clEnqueueSignalSemaphoresKHR, &Ordering::signal);
    if (m_views && function.isCommand())
        m_commands[queue].push_back(call.index);
    if (isLaunch(call.id)) {
        const ObjectIndex kernel = find(call.index, call.at(1));
        bindMemories(call.index, kernel, m_launchMemories);
        if (m_trace.signatureOf(kernel) != nullptr) {
            m_arguments.checkLaunch(call.index, kernel, stateOf(kernel).owner, m_launchMemories,
                                    !m_ordering.waitsForUserEvent());
            launch(call.index, kernel, m_launchMemories, step);
        }
        return;
    }
    if (call.id == clEnqueueCommandBufferKHR) {
        runCommandBuffer(call, step);
        return;
    }
    m_memory.transfer(call, step);
    // A native kernel may write what it lists, and another API what is acquired from it.
    call.forEach(std::max(function.find("mem_objects"), function.find("mem_list")), [&](std::uint64_t handle) {
        if (const MemoryIndex memory = m_memory.ofObject(find(call.index, handle));
            memory != none && call.id != clEnqueueMigrateMemObjects)
            m_memory.markWritten(memory);
    });
    if (isBlocking(call))
        m_ordering.hostAwaitedCommand();
    else
        m_lent.see(call, step);
}

void Ledger::bindMemories(CallIndex call, ObjectIndex kernel, std::vector<MemoryIndex>& memories)
{
    const Kernel* signature = m_trace.signatureOf(kernel);
    const std::size_t count = signature != nullptr ? signature->parameters.size() : 0;
    std::vector<Binding>& bindings = m_bindings[kernel];
    bindings.resize(std::max(bindings.size(), count));
    if (signature != nullptr)
        m_arguments.checkThreads(call, kernel, bindings);
    memories.clear();
    for (std::size_t position = 0; auto& [setting, object, address, launched] : bindings) {
        const MemoryIndex memory = address != 0     ? m_memory.atAddress(call, address)
                                   : object != none ? m_memory.ofObject(object)
                                                    : none;
        launched = true;
        if (position++ >= count) { // The trace does not describe the parameter.
            if (memory != none)
                m_memory.markWritten(memory);
            continue;
        }
        touch(call, object);
        if (setting == none && stateOf(kernel).released == none)
            reportUnset(call, kernel, position - 1);
        // A function that is not recorded may have reused the handle of released memory.
        memories.push_back(memory != none && m_memory.all()[memory].freed < setting ? none : memory);
    }
}

void Ledger::launch(CallIndex call, ObjectIndex kernel, std::span<const MemoryIndex> memories, Ordering::Step step)
{
    for (std::size_t position = 0; position < memories.size(); ++position) {
        const Parameter& parameter = m_trace.signatureOf(kernel)->parameters[position];
        const MemoryIndex memory = memories[position];
        if (memory == none)
            continue;
        m_memory.launch({call, memory, kernel, static_cast<std::uint16_t>(position), !parameter.isConst}, step);
        // The kernel may set a flag that the host watches.
        if (!parameter.isConst && m_memory.isOpenToHost(memory))
            m_lent.forgetWrites();
        // A kernel can cast a const away.
        if (!parameter.isConst || (parameter.space == AddressSpace::Global && parameter.isPointer() &&
                                   (m_memory.all()[memory].flags & CL_MEM_READ_ONLY) == 0))
            m_memory.markWritten(memory);
    }
}

void Ledger::addToCommandBuffer(const CallFields& call, ObjectIndex buffer)
{
    BufferedCommand command{call.index, find(call.index, call("kernel"))};
    if (command.kernel != none)
        bindMemories(call.index, command.kernel, command.memories);
    m_commandBuffers[buffer].push_back(std::move(command));
}

void Ledger::runCommandBuffer(const CallFields& call, Ordering::Step step)
{
    for (const BufferedCommand& command : m_commandBuffers[find(call.index, call("command_buffer"))]) {
        if (command.kernel != none)
            launch(call.index, command.kernel, command.memories, step);
        else
            m_memory.runBuffered(CallFields(m_trace, command.call), call.index, step);
    }
}

} // namespace cldeck
