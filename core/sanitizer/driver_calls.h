// The OpenCL functions that the sanitizer calls. The worker links them, and the recorder has those beneath itself.
#pragma once

#include "core/model/instrumentation.h"

#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>

#include <memory>

// clang-format off
#define CLDECK_DRIVER_CALLS(X) \
    X(clBuildProgram) X(clCompileProgram) X(clCreateBuffer) X(clCreateCommandQueue) X(clCreateKernel) \
    X(clCreateProgramWithSource) X(clEnqueueFillBuffer) X(clEnqueueNDRangeKernel) X(clEnqueueReadBuffer) X(clFlush) \
    X(clGetCommandQueueInfo) X(clGetContextInfo) X(clGetDeviceInfo) X(clGetEventInfo) X(clGetImageInfo) \
    X(clGetExtensionFunctionAddressForPlatform) X(clGetKernelWorkGroupInfo) \
    X(clGetMemObjectInfo) X(clGetProgramBuildInfo) X(clGetSamplerInfo) X(clLinkProgram) X(clReleaseCommandQueue) \
    X(clReleaseEvent) X(clReleaseKernel) X(clReleaseMemObject) X(clReleaseProgram) X(clRetainEvent) X(clSetKernelArg) \
    X(clSetKernelArgSVMPointer) X(clWaitForEvents)
// clang-format on

namespace cldeck::sanitizer {

struct DriverCalls {
#define CLDECK_POINTER(name) decltype(&::name) name = nullptr; /* NOLINT(bugprone-macro-parentheses) */
    CLDECK_DRIVER_CALLS(CLDECK_POINTER)
#undef CLDECK_POINTER
};

/// What the sanitizer needs from the program that it is in.
struct Host {
    DriverCalls cl;
    std::function<Result<Instrumented>(const InstrumentRequest&)> instrument;
    /// Gets the name of a call that may take long, before it is made, and the kernel if one runs.
    std::function<void(const char* call, const std::string& kernel)> announce = [](const char*, const std::string&) {};
};

/// A handle that is released with its last copy.
template <typename Handle>
using Owned = std::shared_ptr<std::remove_pointer_t<Handle>>;

template <typename Handle>
Owned<Handle> own(Handle handle, cl_int (*release)(Handle))
{
    return handle != nullptr ? Owned<Handle>(handle, release) : nullptr;
}

/// The answer to a clGet*Info call, or zero.
template <typename T, typename Query, typename Object>
T infoOf(Query query, Object object, cl_uint name)
{
    T value{};
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a handle
    return query(object, name, sizeof(T), static_cast<void*>(&value), nullptr) == CL_SUCCESS ? value : T{};
}

/// A device in a context, with a queue of the sanitizer's own. Nothing of the application's can hold that one up.
struct OwnQueue {
    cl_context context = nullptr;
    cl_device_id device = nullptr;
    Owned<cl_command_queue> queue = {};
};

/// The local size that the driver would choose for a kernel that has its arguments. Empty if it does not tell.
Sizes suggestedLocalSize(const DriverCalls& cl, cl_command_queue queue, cl_kernel kernel, const Sizes& offset,
                         const Sizes& global);
/// Null if the driver refuses.
Owned<cl_mem> bufferOf(const Host& host, cl_context context, std::string_view contents);
/// Empty if the driver refuses.
Bytes readBuffer(const Host& host, const OwnQueue& own, cl_mem buffer, std::size_t offset, std::size_t size);
/// An error that names the call and its status, unless that is a success.
Result<> checkStatus(const char* call, cl_int status);

} // namespace cldeck::sanitizer
