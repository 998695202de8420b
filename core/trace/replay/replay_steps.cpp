#include "core/trace/replay/replay_steps.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/trace/calls/call_details.h"

#include <CL/cl.h>

namespace cldeck {

using trace::CallFields;
using trace::CallIndex;
using trace::none;
using trace::ObjectIndex;

const trace::Snapshot* ReplayStep::snapshotOf(MemoryIndex memory, bool after) const
{
    const auto found = std::ranges::find_if(
        contents, [&](const TakenContents& taken) { return taken.memory == memory && taken.snapshot.after == after; });
    return found != contents.end() ? &found->snapshot : nullptr;
}

ObjectIndex StepReader::find(CallIndex call, std::uint64_t handle) const
{
    return handle != 0 ? m_trace.processOf(call).handles.find(handle, call) : none;
}

std::optional<ReplayStep> StepReader::next()
{
    while (m_ready.empty() && m_next < m_trace.calls().size()) {
        if (m_next % (1U << 16U) == 0)
            m_trace.records().releasePages();
        read(m_next++);
    }
    // What is left has waited for another API, or for ever.
    for (; m_ready.empty() && !m_heldBack.empty(); m_heldBack.pop_front()) {
        if (m_trace.timesOf(m_heldBack.front().step.call))
            m_ready.push_back(std::move(m_heldBack.front().step));
    }
    if (m_ready.empty())
        return std::nullopt;
    ReplayStep step = std::move(m_ready.front());
    m_ready.pop_front();
    return step;
}

std::vector<TakenContents> StepReader::contentsOf(CallIndex call) const
{
    const MemoryLedger& memories = m_ledger.memory();
    std::vector<TakenContents> contents;
    for (trace::Snapshot& snapshot : snapshotsOf(m_trace, call)) {
        const ObjectIndex object =
            apiFunction(m_trace.calls()[call].function).isCommand()
                ? find(call, snapshot.handle)
                : m_trace.processOf(call).handles.findNew(snapshot.handle, call, m_trace.objects());
        MemoryIndex memory = memories.atAddress(call, snapshot.handle);
        memory = memory != none ? memory : memories.ofObject(object);
        if (memory != none && snapshot.blocks.size() == (snapshot.size + trace::blockSize - 1) / trace::blockSize &&
            snapshot.size > 0 && snapshot.size <= memories.all()[memory].size &&
            snapshot.offset <= memories.all()[memory].size - snapshot.size)
            contents.push_back({memory, std::move(snapshot)});
    }
    return contents;
}

void StepReader::readFree(const CallFields& call)
{
    const MemoryLedger& memories = m_ledger.memory();
    std::vector<MemoryIndex> given;
    if (call.id == FunctionId::clReleaseMemObject)
        given.push_back(memories.ofObject(find(call.index, call.at(0))));
    call.forEach(call.function.freedPointer(),
                 [&](std::uint64_t address) { given.push_back(memories.atAddress(call.index, address)); });
    m_ledger.followThrough(call.index);
    std::erase(given, none);
    for (const MemoryIndex memory : given) {
        if (const MemoryIndex root = memories.all()[memory].root; memories.all()[root].freed == call.index)
            m_freed.push_back(root);
    }
    release();
}

void StepReader::read(CallIndex index)
{
    using enum FunctionId;
    const trace::Call& entry = m_trace.calls()[index];
    if (setsArgument(entry.function) || entry.status != 0)
        return;
    const CallFields call(m_trace, index);
    if (call.id == clReleaseMemObject || call.function.freedPointer() >= 0) {
        m_ledger.followThrough(index - 1);
        readFree(call);
    }
    m_ledger.followThrough(index);
    if (call.function.isCommand() || call.id == clEnqueueBarrier || call.id == clEnqueueWaitForEvents) {
        const bool isOwn = entry.fold == trace::Fold::None || entry.fold == trace::Fold::Paused;
        schedule(call, isOwn && !m_trace.failedLater(index) ? stepOf(call) : ReplayStep());
    } else if (call.id == clCommandNDRangeKernelKHR) {
        m_commandBuffers[find(index, call.at(0))].emplace_back(launchOf(call));
    } else if (call.function.recordsCommand()) {
        m_commandBuffers[find(index, call.at(0))].emplace_back(transferIn(call));
    } else if (call.id == clReleaseCommandBufferKHR && m_ledger.stateOf(find(index, call.at(0))).released != none) {
        m_commandBuffers.erase(find(index, call.at(0)));
    } else if (call.id == clCreateUserEvent) {
        m_unset[m_trace.processOf(index).handles.findNew(call.result, index, m_trace.objects())] = 1;
    } else if (call.id == clSetUserEventStatus) {
        m_unset.erase(find(index, call.at(0)));
        release();
    } else if (call.id == clSetKernelExecInfo) {
        m_followsPointers = true;
    } else if (call.function.result == Meaning::QueueHandle) {
        m_usesDeviceQueue = m_usesDeviceQueue || (queueFlagsOf(call) & CL_QUEUE_ON_DEVICE) != 0;
    }
    for (const auto& all = m_ledger.memory().all(); m_memoriesSeen < all.size(); ++m_memoriesSeen) {
        const Memory& memory = all[m_memoriesSeen];
        ReplayStep step{ReplayStep::Kind::Create, index, {}, {}, {memory.root}, contentsOf(index)};
        // It may come with contents that were not recorded.
        if (step.contents.empty() && memory.object != none && memory.writtenEnd != 0)
            step.kind = ReplayStep::Kind::Foreign;
        if (!memory.isView)
            m_ready.push_back(std::move(step));
    }
}

StepLaunch StepReader::launchOf(const CallFields& call) const
{
    StepLaunch launch{shapeOf(m_trace, call)};
    if (launch.shape.signature == nullptr || launch.shape.global.empty()) {
        launch.obstacle = Message::tr("The trace does not describe the kernel of call %1.").with(call.index);
        return launch;
    }
    for (const CallIndex setting :
         argumentsOfKernel(m_trace, m_trace.processOf(call.index), launch.shape.kernel, call.index)) {
        const std::size_t position = launch.arguments.size();
        auto argument = argumentSetBy(m_ledger, call.index, setting, launch.shape.signature->parameters[position]);
        if (!argument)
            launch.obstacle =
                Message::tr("Argument %1 cannot be replayed. %2").with(position, argument.error().message);
        launch.arguments.push_back(std::move(argument).value_or(RecordedArgument()));
    }
    return launch;
}

StepTransfer StepReader::transferIn(const CallFields& call)
{
    StepTransfer step{transferNamedBy(m_ledger, call),
                      Bytes(call.blob(std::max(call.function.find("pattern"), call.function.find("fill_color"))))};
    if (call.id == FunctionId::clEnqueueMemsetINTEL)
        step.pattern.assign(1, static_cast<char>(call("value")));
    if (step.transfer.kind == Transfer::Kind::Map && (call("map_flags") | call("flags")) != CL_MAP_READ)
        m_writeMappings.insert(call.result + call("svm_ptr"));
    if (step.transfer.kind == Transfer::Kind::Unmap)
        step.isWritten = !m_writeMappings.extract(call("mapped_ptr") + call("svm_ptr")).empty();
    return step;
}

ReplayStep StepReader::stepOf(const CallFields& call)
{
    using enum ReplayStep::Kind;
    ReplayStep step{Launch, call.index};
    step.contents = contentsOf(call.index);
    if (isLaunch(call.id)) {
        step.launch = std::ranges::lower_bound(m_trace.launches(), call.index) - m_trace.launches().begin();
        step.commands.emplace_back(launchOf(call));
    } else if (call.id == FunctionId::clEnqueueCommandBufferKHR) {
        step.commands = m_commandBuffers[find(call.index, call("command_buffer"))];
    } else if (call.id == FunctionId::clEnqueueNativeKernel || contains(call.function.name, "Acquire")) {
        step.kind = Foreign;
        call.forEach(std::max(call.function.find("mem_objects"), call.function.find("mem_list")),
                     [&](std::uint64_t handle) {
                         step.memories.push_back(m_ledger.memory().ofObject(find(call.index, handle)));
                     });
        std::erase(step.memories, none);
    } else {
        step.kind = Transfer;
        step.commands.emplace_back(transferIn(call));
    }
    return step;
}

void StepReader::schedule(const CallFields& call, ReplayStep step)
{
    using enum FunctionId;
    const bool isSemaphores = call.id == clEnqueueWaitSemaphoresKHR || call.id == clEnqueueSignalSemaphoresKHR;
    step.call = call.index;
    if (m_unset.empty() && m_heldBack.empty() && !isSemaphores) {
        m_ready.push_back(std::move(step));
        return;
    }
    HeldBack& command = m_heldBack.emplace_back(HeldBack{std::move(step), m_trace.queueOf(call.index)});
    call.forEach(call.id == clEnqueueWaitForEvents ? 2 : call.function.waitList,
                 [&](std::uint64_t event) { command.waits.push_back(find(call.index, event)); });
    if (command.queue != none && (queueFlagsOf(CallFields(m_trace, m_trace.objects()[command.queue].created)) &
                                  CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0) {
        command.blocksQueue = contains(call.function.name, "Barrier") || call.id == clEnqueueWaitForEvents;
        command.followsQueue = command.waits.empty() && (command.blocksQueue || contains(call.function.name, "Marker"));
    }
    call.forEach(isSemaphores ? 2 : -1, [&](std::uint64_t handle) {
        const bool waits = call.id == clEnqueueWaitSemaphoresKHR;
        (waits ? command.waits : command.signals).push_back(find(call.index, handle));
        m_unset[find(call.index, handle)] += waits ? 1 : 0;
    });
    if (const std::uint64_t event = call.at(call.function.newEvent); event != 0)
        m_unset[command.signals.emplace_back(
            m_trace.processOf(call.index).handles.findNew(event, call.index, m_trace.objects()))] = 1;
    release();
}

void StepReader::release()
{
    const auto isUnset = [this](ObjectIndex object) { return m_unset.contains(object) && m_unset[object] > 0; };
    for (bool moved = true; std::exchange(moved, false);) {
        std::map<ObjectIndex, bool> stalled; // The queues with a command that is held back: whether that blocks them.
        for (auto command = m_heldBack.begin(); command != m_heldBack.end();) {
            const auto queue = stalled.find(command->queue);
            if (std::ranges::any_of(command->waits, isUnset) ||
                (queue != stalled.end() && (queue->second || command->followsQueue))) {
                stalled[command->queue] |= command->blocksQueue;
                ++command;
                continue;
            }
            for (const ObjectIndex signalled : command->signals) {
                if (--m_unset[signalled] == 0)
                    m_unset.erase(signalled);
                moved = !stalled.empty();
            }
            m_ready.push_back(std::move(command->step));
            command = m_heldBack.erase(command);
        }
    }
    if (m_heldBack.empty() && !m_freed.empty())
        m_ready.push_back({ReplayStep::Kind::Free, m_next - 1, {}, {}, std::exchange(m_freed, {})});
}

} // namespace cldeck
