#include "core/helpers/recorder/stops.h"

#include "core/base/own_process.h"
#include "core/base/shared_page.h"
#include "core/helpers/recorder/callbacks.h"
#include "core/helpers/recorder/commands.h"
#include "core/helpers/recorder/device_copy.h"
#include "core/helpers/recorder/overhead.h"
#include "core/helpers/recorder/process.h"
#include "core/helpers/recorder/snapshots.h"
#include "core/helpers/recorder/stacks.h"
#include "core/trace/format/control.h"

#include <thread>

namespace cldeck::recorder {
namespace {

using trace::Control;

constinit Control* control = nullptr;
constinit const fs::path* controlPath = nullptr;
constinit std::atomic<bool> abandoned = false;

/// Sleeps a moment. Returns false once the debugger is gone.
bool sleepWhileDebuggerLives()
{
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    if (SharedPage::isAbandoned(*controlPath))
        abandoned = true;
    return !abandoned;
}

/// Reads through a queue of our own, since the application's may be waiting for something.
void readMemory(std::uint64_t record)
{
    auto* context = std::bit_cast<cl_context>(control->readContext);
    DeviceCopy copy({record,
                     false,
                     {static_cast<Region::Kind>(control->readSort), std::bit_cast<void*>(control->readHandle.load()), 0,
                      control->readSize}});
    const auto devices = askForList<cl_device_id>(loader.clGetContextInfo, context, CL_CONTEXT_DEVICES);
    cl_command_queue queue =
        devices.empty() ? nullptr : loader.clCreateCommandQueue(context, devices.front(), 0, nullptr);
    const bool enqueued = queue != nullptr && copy.enqueue(queue, {});
    cl_event arrived = copy.arrived();
    storeSnapshot(copy.label(),
                  {enqueued && loader.clWaitForEvents(1, &arrived) == CL_SUCCESS ? copy.bytes() : nullptr});
    if (queue != nullptr)
        loader.clReleaseCommandQueue(queue);
}

/// Waits until no other thread is stopped. With `claims`, this thread becomes the stopped one.
bool awaitControl(bool claims)
{
    for (std::uint32_t holder = 0;
         claims ? !control->process.compare_exchange_strong(holder, processId()) : (holder = control->process) != 0;
         holder = 0) {
        if (!processExists(holder))
            control->process.compare_exchange_strong(holder, 0);
        if (!sleepWhileDebuggerLives())
            return false;
    }
    return true;
}

void stop(std::uint64_t record)
{
    const OwnTime own;
    const NoCancellation undisturbed;
    if (record == 0 || !awaitControl(true))
        return;
    control->atNext = false;
    control->thread = threadId();
    const trace::Packed stack = packedStack();
    const bool fits = boundOf(stack) + trace::longestNumber <= control->stack.size();
    control->stackSize =
        fits ? static_cast<std::uint32_t>(put(control->stack.data(), stack) - control->stack.data()) : 0;
    control->record = record;
    bool traceable = false;
    while (control->record != 0 && sleepWhileDebuggerLives()) {
        collectCommands();
        storeSnapshots(false);
        if (control->allowsTracer) {
            allowAnyTracer(true);
            traceable = true;
            control->allowsTracer = false;
        }
        if (control->readHandle != 0) {
            if (!isInCallback())
                readMemory(record);
            control->readHandle = 0;
        }
    }
    if (traceable)
        allowAnyTracer(false);
    control->process = 0;
}

bool isWatchedKernel(std::uint64_t kernel)
{
    std::string names;
    for (std::size_t at = 0; kernel != 0 && at < control->atKernels.size() && control->atKernels[at] != 0; ++at)
        names += control->atKernels[at];
    return !names.empty() &&
           names.find(' ' +
                      askForText(loader.clGetKernelInfo, std::bit_cast<cl_kernel>(kernel), CL_KERNEL_FUNCTION_NAME) +
                      ' ') != std::string::npos;
}

} // namespace

bool openControl()
{
    controlPath = new fs::path(environmentVariable(trace::controlVariable).value_or(""));
    control = static_cast<Control*>(controlPath->empty() ? nullptr : SharedPage::attach(*controlPath, sizeof(Control)));
    return control != nullptr;
}

void stopBefore(FunctionId id, std::uint64_t record, std::uint64_t kernel)
{
    const std::uint64_t number = control->calls++;
    if (abandoned)
        return;
    if (control->process != 0) {
        const NoCancellation undisturbed;
        awaitControl(false);
    }
    if (control->atNext || control->atCall == number || control->atFunction[static_cast<std::size_t>(id)] ||
        isWatchedKernel(kernel))
        stop(record);
}

void stopAfterError(FunctionId id, std::uint64_t record, std::int32_t status)
{
    if (control->atError && !abandoned && !isProbe(id, status))
        stop(record);
}

} // namespace cldeck::recorder
