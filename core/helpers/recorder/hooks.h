// The few functions for which the recorder does more than record the call.
#pragma once

#include "core/helpers/recorder/callbacks.h"
#include "core/helpers/recorder/checking.h"
#include "core/helpers/recorder/command_buffers.h"
#include "core/helpers/recorder/commands.h"
#include "core/helpers/recorder/facts.h"
#include "core/helpers/recorder/process.h"
#include "core/helpers/recorder/programs.h"
#include "core/helpers/recorder/queues.h"

#include <tuple>

namespace cldeck::recorder {

/// Returns our own entry point for a known function, or else `address`. `platform` may be null.
void* wrapExtension(cl_platform_id platform, const char* name, void* address);

/// Makes the real call. For a void function it returns 0.
template <FunctionId Id, typename Result, typename... Arguments>
[[gnu::always_inline]] inline auto forward([[maybe_unused]] std::uint64_t call,
                                           [[maybe_unused]] Result (*target)(Arguments...), Arguments... arguments)
{
    using enum FunctionId;
    if constexpr (Id == clCreateCommandQueue) {
        return createQueue(arguments...);
    } else if constexpr (Id == clCreateCommandQueueWithProperties || Id == clCreateCommandQueueWithPropertiesKHR) {
        return createQueue(target, arguments...);
    } else if constexpr (Id == clGetCommandQueueInfo) {
        return queryQueue(arguments...);
    } else if constexpr (Id == clGetEventProfilingInfo) {
        return queryTimes(arguments...);
    } else if constexpr (Id == clEnqueueNDRangeKernel) {
        return (options & trace::withChecks) != 0 ? launchWithChecks(call, arguments...) : target(arguments...);
    } else if constexpr (Id == clEnqueueTask) {
        constexpr std::size_t one = 1;
        const auto [queue, kernel, count, events, event] = std::tuple(arguments...);
        return (options & trace::withChecks) != 0
                   ? launchWithChecks(call, queue, kernel, 1, nullptr, &one, &one, count, events, event)
                   : target(arguments...);
    } else if constexpr (Id == clBuildProgram) {
        return buildProgram(call, arguments...);
    } else if constexpr (Id == clCompileProgram) {
        return compileProgram(call, arguments...);
    } else if constexpr (Id == clLinkProgram) {
        return linkProgram(call, arguments...);
    } else if constexpr (Id == clGetProgramBuildInfo) {
        return queryBuild(arguments...);
    } else if constexpr (Id == clGetKernelArgInfo) {
        return queryArgument(arguments...);
    } else if constexpr (Id == clGetExtensionFunctionAddress) {
        return wrapExtension(nullptr, arguments..., target(arguments...));
    } else if constexpr (Id == clGetExtensionFunctionAddressForPlatform) {
        return wrapExtension(arguments..., target(arguments...));
    } else if constexpr (Id == clSetEventCallback) {
        return setEventCallback(arguments...);
    } else if constexpr (Id == clSetMemObjectDestructorCallback || Id == clSetContextDestructorCallback) {
        return setDestructorCallback(arguments...);
    } else if constexpr (Id == clGetEventInfo) {
        return queryEvent(arguments...);
    } else if constexpr (Id == clReleaseCommandQueue || Id == clReleaseContext || Id == clReleaseMemObject) {
        if (Id != clReleaseMemObject || awaitsDestructors())
            releaseCompletedEvents();
        return target(arguments...);
    } else if constexpr (std::is_void_v<Result>) {
        target(arguments...);
        return 0;
    } else {
        return target(arguments...);
    }
}

/// After a call that succeeded, notes what a reader could not find out otherwise.
template <FunctionId Id, typename Result, typename Arguments>
[[gnu::always_inline]] inline void describe([[maybe_unused]] std::uint64_t call, [[maybe_unused]] Result result,
                                            [[maybe_unused]] const Arguments& arguments)
{
    using enum FunctionId;
    if constexpr (Id == clFinish) {
        collectCommands(std::get<0>(arguments));
    } else if constexpr (Id == clWaitForEvents) {
        collectCommands();
    } else if constexpr (Id == clCreateKernel || Id == clCloneKernel) {
        noteSignature(result);
    } else if constexpr (Id == clCreateKernelsInProgram) {
        for (cl_uint index = 0; std::get<2>(arguments) != nullptr && index < *std::get<3>(arguments); ++index)
            noteSignature(std::get<2>(arguments)[index]);
    } else if constexpr (Id == clSetProgramSpecializationConstant) {
        anySpecialization = true;
    } else if constexpr (Id == clCreateCommandBufferKHR) {
        noteCommandBuffer(result, *std::get<1>(arguments));
    } else if constexpr (Id == clCreateContext || Id == clCreateContextFromType) {
        noteDevices(result);
    } else if constexpr (Id == clCreateProgramWithSource || Id == clCreateProgramWithBinary || createsFromIl(Id) ||
                         Id == clCreateProgramWithBuiltInKernels) {
        forgetProgram(result);
    } else if constexpr (Id == clGetProgramInfo) {
        if (std::get<1>(arguments) == CL_PROGRAM_BINARIES && std::get<3>(arguments) != nullptr)
            noteBinaries(
                call, std::get<0>(arguments),
                {static_cast<unsigned char**>(std::get<3>(arguments)), std::get<2>(arguments) / sizeof(void*)});
    }
}

/// After a query has failed, notes the size of its answer if the application had too little room for that.
template <FunctionId Id, typename Target, typename Arguments>
void noteNeededSize(std::uint64_t call, Target target, Arguments arguments)
{
    constexpr int room = functionOf<Id>.find("param_value_size");
    std::size_t needed = 0;
    const std::size_t given = std::exchange(std::get<room>(arguments), 0);
    std::get<room + 2>(arguments) = &needed;
    if (std::exchange(std::get<room + 1>(arguments), nullptr) != nullptr &&
        std::apply(target, arguments) == CL_SUCCESS && needed > given)
        stream().write(trace::Code::NeededSize, call, needed);
}

} // namespace cldeck::recorder
