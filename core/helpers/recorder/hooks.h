// The few functions for which the recorder does more than record the call.
#pragma once

#include "core/helpers/recorder/callbacks.h"
#include "core/helpers/recorder/commands.h"
#include "core/helpers/recorder/facts.h"
#include "core/helpers/recorder/programs.h"
#include "core/helpers/recorder/queues.h"
#include "core/helpers/recorder/substitutes.h"

#include <tuple>

namespace cldeck::recorder {

/// Returns our own entry point for a known extension function, or else `address`.
void* wrapExtension(const char* name, void* address);

/// Makes the real call. For a void function it returns 0.
template <FunctionId Id, typename Result, typename... Arguments>
[[gnu::always_inline]] inline auto forward([[maybe_unused]] std::uint64_t call,
                                           [[maybe_unused]] Result (*target)(Arguments...), Arguments... arguments)
{
    using enum FunctionId;
    if constexpr (Id == clCreateCommandQueue || Id == clCreateCommandQueueWithProperties) {
        return createQueue(arguments...);
    } else if constexpr (Id == clGetCommandQueueInfo) {
        return queryQueue(arguments...);
    } else if constexpr (Id == clGetEventProfilingInfo) {
        return queryTimes(arguments...);
    } else if constexpr (Id == clCreateProgramWithSource) {
        return createProgram(call, arguments...);
    } else if constexpr (Id == clBuildProgram) {
        return buildProgram(call, arguments...);
    } else if constexpr (Id == clCompileProgram) {
        return compileProgram(call, arguments...);
    } else if constexpr (Id == clLinkProgram) {
        return linkProgram(call, arguments...);
    } else if constexpr (Id == clGetProgramInfo) {
        return queryProgram(arguments...);
    } else if constexpr (Id == clGetProgramBuildInfo) {
        return queryBuild(arguments...);
    } else if constexpr (Id == clGetKernelArgInfo) {
        return queryArgument(arguments...);
    } else if constexpr (Id == clGetExtensionFunctionAddress || Id == clGetExtensionFunctionAddressForPlatform) {
        return wrapExtension(std::get<sizeof...(Arguments) - 1>(std::tie(arguments...)), target(arguments...));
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
    } else if constexpr (Id == clCreateContext || Id == clCreateContextFromType) {
        noteDevices(result);
    } else if constexpr (Id == clCreateProgramWithSource) {
        forgetProgram(result);
    } else if constexpr (Id == clCreateProgramWithBinary || Id == clCreateProgramWithIL ||
                         Id == clCreateProgramWithBuiltInKernels) {
        forgetProgram(result);
        setOriginal(result, nullptr);
    } else if constexpr (Id == clGetProgramInfo) {
        cl_program original = originalOf(std::get<0>(arguments));
        if (std::get<1>(arguments) == CL_PROGRAM_BINARIES && std::get<3>(arguments) != nullptr)
            noteBinaries(
                call, original != nullptr ? original : std::get<0>(arguments),
                {static_cast<unsigned char**>(std::get<3>(arguments)), std::get<2>(arguments) / sizeof(void*)});
    }
}

} // namespace cldeck::recorder
