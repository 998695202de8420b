#include "core/helpers/recorder/checking.h"

#include "core/base/local_socket.h"
#include "core/base/own_process.h"
#include "core/helpers/recorder/callbacks.h"
#include "core/helpers/recorder/followed_code.h"
#include "core/helpers/recorder/overhead.h"
#include "core/helpers/recorder/process.h"
#include "core/protocol/frames.h"
#include "core/sanitizer/sanitizer.h"
#include "core/trace/format/check_record.h"

namespace cldeck::recorder {
namespace {

struct RelayAddress {
    fs::path socket;
};
constinit const RelayAddress* relay = nullptr;

Result<Instrumented> askRelay(const InstrumentRequest& request)
{
    const NoCancellation undisturbed;
    const auto socket = connectTo(relay->socket);
    const auto payload = socket && sendAll(*socket, protocol::encode(protocol::Request(protocol::Instrument{request})))
                             ? protocol::readPayload(*socket)
                             : std::nullopt;
    if (!payload)
        return fail(Fault::Driver, Message::tr("The application cannot reach cldeck, which instruments its kernels."));
    CLDECK_TRY(protocol::Response response, protocol::decodeResponse(*payload));
    if (auto* code = std::get_if<Instrumented>(&response))
        return std::move(*code);
    return std::holds_alternative<Error>(response) ? fail(std::get<Error>(response)) : protocol::damaged();
}

struct ProcessSanitizer {
#define CLDECK_BENEATH(name) loader.name,
    sanitizer::Sanitizer instance{{{CLDECK_DRIVER_CALLS(CLDECK_BENEATH)}, askRelay}};
#undef CLDECK_BENEATH
};

sanitizer::Sanitizer& checker()
{
    return singleton<ProcessSanitizer>().instance;
}

void noteCheck(std::uint64_t call, const LaunchCheck& check)
{
    stream().write(trace::Code::Check, call, trace::packCheck(check));
}

Result<std::vector<sanitizer::KernelArgument>> argumentsOf(const FollowedKernel& kernel)
{
    std::vector<sanitizer::KernelArgument> arguments;
    for (const auto& [key, setting] : kernel.settings) {
        if (key != std::pair(false, static_cast<cl_uint>(arguments.size())))
            break;
        const bool isShared = setting.function == FunctionId::clSetKernelArgSVMPointer;
        if (!isShared && setting.function != FunctionId::clSetKernelArg)
            return fail(Fault::Code, Message::tr("%1 is not supported.").with(apiFunction(setting.function).name));
        const std::uint64_t address = isShared ? setting.size
                                      : setting.value.size() == sizeof(cl_mem)
                                          ? loadAs<std::uint64_t>(setting.value.data())
                                          : 0;
        const Region region = regionAt(address).value_or(Region());
        if (isShared)
            arguments.push_back({sizeof(cl_mem),
                                 {},
                                 nullptr,
                                 std::bit_cast<const void*>(address),
                                 {trace::bitsOf(region.base), region.size}});
        else
            arguments.push_back({setting.size, setting.value,
                                 region.kind == Region::Kind::Object ? static_cast<cl_mem>(region.base) : nullptr});
    }
    return arguments;
}

Result<cl_event> enqueueChecked(cl_kernel handle, sanitizer::Launch launch)
{
    if (isInCallback())
        return fail(Fault::Code, Message::tr("It is launched from a callback."));
    const auto kernel = followedKernel(handle);
    if (isOverriding || !kernel || !kernel->program->checked)
        return fail(Fault::Code, isOverriding ? Message::tr("An override ran in its place.") : describeMissingSource());
    std::unique_lock lock(kernel->mutex);
    CLDECK_TRY(launch.arguments, argumentsOf(*kernel));
    const FollowedKernel::Settings information(kernel->settings.lower_bound({true, 0}), kernel->settings.end());
    lock.unlock();
    launch.kernel = askForText(loader.clGetKernelInfo, handle, CL_KERNEL_FUNCTION_NAME);
    launch.original = handle;
    launch.mayWait = !commandsMayStall();
    launch.allocations = [] {
        std::vector<sanitizer::SharedRange> ranges;
        for (const Region& region : sharedAllocations())
            ranges.push_back(
                {trace::bitsOf(region.base), region.size}); // NOLINT(performance-inefficient-vector-operation)
        return ranges;
    };
    launch.configure = [&information](cl_kernel other) {
        cl_int status = CL_SUCCESS;
        for (const auto& [key, setting] : information)
            status =
                std::min(status, loader.clSetKernelExecInfo(other, key.second, setting.size, setting.value.data()));
        return status;
    };
    return checker().enqueue(*kernel->program->checked, launch);
}

void forgetShadowOf(std::uint64_t handle)
{
    if (const auto region = regionAt(handle); region && region->kind == Region::Kind::Object)
        checker().shadows().forget(checker().shadows().rootOf(static_cast<cl_mem>(region->base)).first);
}

void followWrite(const PlainCall& call)
{
    using enum FunctionId;
    sanitizer::Shadows& shadows = checker().shadows();
    const ApiFunction& function = apiFunction(call.id);
    if (call.id == clEnqueueWriteBuffer || call.id == clEnqueueFillBuffer ||
        (call.id == clEnqueueMapBuffer && call.at(3) != CL_MAP_READ))
        shadows.noteWritten(call.at<cl_mem>(1), call.at(function.find("offset")), call.at(function.find("size")));
    else if (call.id == clEnqueueCopyBuffer)
        shadows.noteWritten(call.at<cl_mem>(2), call.at(4), call.at(5));
    else if (call.id == clEnqueueNativeKernel || call.id == clEnqueueCommandBufferKHR)
        shadows.forgetAll();
    else if (const int changed =
                 call.id != clEnqueueMapBuffer && call.id != clEnqueueUnmapMemObject ? changedBy(function) : -1;
             changed >= 0)
        forgetShadowOf(call.at(changed));
}

void followNewMemory(const PlainCall& call, cl_mem memory)
{
    const ApiFunction& function = apiFunction(call.id);
    const bool isPlain = call.id == FunctionId::clCreateBuffer ||
                         (call.id == FunctionId::clCreateBufferWithProperties && call.at(1) == 0);
    checker().shadows().forget(memory);
    if (isPlain && call.at(function.find("host_ptr")) == 0)
        checker().shadows().watch(memory, call.at(function.find("size")));
    else if (call.id != FunctionId::clCreateSubBuffer) // What is written through an image of a buffer is not seen.
        for (cl_mem viewed = memory; viewed != nullptr;
             viewed = ask<cl_mem>(loader.clGetMemObjectInfo, viewed, CL_MEM_ASSOCIATED_MEMOBJECT))
            checker().shadows().forget(viewed);
}

} // namespace

void openRelay()
{
    relay = new RelayAddress{environmentVariable(trace::relayVariable).value_or("")};
}

cl_int launchWithChecks(std::uint64_t call, cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                        const std::size_t* offset, const std::size_t* global, const std::size_t* local, cl_uint count,
                        const cl_event* events, cl_event* event)
{
    const auto sidesOf = [dimensions](const std::size_t* sides) {
        return Sizes(sides, sides + (sides != nullptr ? dimensions : 0));
    };
    Message obstacle;
    if (global != nullptr && dimensions >= 1 && dimensions <= 3 && (count == 0) == (events == nullptr) && call != 0) {
        const OwnTime own;
        const auto enqueued = enqueueChecked(
            kernel, {call, queue, {}, sidesOf(global), sidesOf(local), sidesOf(offset), {}, {events, count}});
        if (enqueued) {
            *event = *enqueued; // The recording has given it a place.
            collectChecks();
            return CL_SUCCESS;
        }
        obstacle = enqueued.error().message;
    }
    const cl_int status =
        loader.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, count, events, event);
    if (status != CL_SUCCESS)
        return status;
    for (const Region& region : regionsOfLaunch({FunctionId::clEnqueueNDRangeKernel, call, {0, trace::bitsOf(kernel)}}))
        forgetShadowOf(trace::bitsOf(region.base));
    if (!obstacle.empty())
        noteCheck(call, {.obstacle = obstacle});
    return status;
}

void followForChecks(const PlainCall& call, std::uint64_t result)
{
    using enum FunctionId;
    if ((options & trace::withInputs) == 0)
        followMemory(call, result);
    if (apiFunction(call.id).result == Meaning::MemoryHandle)
        followNewMemory(call, std::bit_cast<cl_mem>(result));
    else if (call.id == clReleaseMemObject && !regionAt(call.at(0)))
        checker().shadows().forget(call.at<cl_mem>(0));
    else if (call.id == clGetProgramInfo && call.at(1) == CL_PROGRAM_BINARIES && call.at(3) != 0)
        followBinaries(call.at<cl_program>(0), {call.at<unsigned char**>(3), call.at(2) / sizeof(void*)});
    else if (apiFunction(call.id).isCommand() && !isLaunch(call.id))
        followWrite(call);
    if (call.id == clFinish || call.id == clWaitForEvents || call.id == clReleaseCommandQueue)
        collectChecks();
}

void collectChecks()
{
    if ((options & trace::withChecks) == 0 || isInCallback())
        return;
    for (const auto& [call, check] : checker().collect())
        noteCheck(call, check);
}

void forgetChecksIn(cl_context context)
{
    if ((options & trace::withChecks) == 0 || isInCallback())
        return;
    collectChecks();
    checker().forget(context);
}

} // namespace cldeck::recorder
