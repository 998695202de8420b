// Runs overrides in place of the application's launches.
//
// The application keeps its own programs and kernels, so all that it asks about them is answered for those. Other code
// is built beside them, and gets the same arguments. All this stands in front of the recording, so a trace has the
// calls that the driver got.
#pragma once

#include "core/helpers/recorder/loader.h"
#include "core/helpers/recorder/memory_map.h"

namespace cldeck::recorder {

/// A bit of `options`.
constexpr std::uint32_t withOverrides = 1U << 30U;

/// The functions as they are recorded, but not overridden.
extern constinit const Loader recorded;
/// With overrides, the entry record of the thread's last call.
extern constinit thread_local std::uint64_t lastCall;
/// Whether the thread's launch is an override's.
extern constinit thread_local bool isOverriding;

/// Reads the overrides that the environment names. Returns whether any may ever be used.
bool openOverrides();

constexpr bool concernsOverrides(FunctionId id)
{
    using enum FunctionId;
    return setsArgument(id) || isBuild(id) || createsFromIl(id) ||
           std::ranges::count(std::array{clCreateProgramWithSource, clCreateProgramWithBinary, clRetainProgram,
                                         clReleaseProgram, clGetProgramInfo, clCreateKernel, clCreateKernelsInProgram,
                                         clCloneKernel, clRetainKernel, clReleaseKernel, clSetKernelExecInfo,
                                         clEnqueueNDRangeKernel},
                              id) > 0;
}

/// Call this before a release, and after any other call. `result` is what that has returned.
void followCode(const PlainCall& call, std::uint64_t result);

cl_int launchWithOverrides(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const std::size_t* offset,
                           const std::size_t* global, const std::size_t* local, cl_uint count, const cl_event* events,
                           cl_event* event);

} // namespace cldeck::recorder
