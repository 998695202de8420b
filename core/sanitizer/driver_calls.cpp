#include "core/sanitizer/driver_calls.h"

#include "core/api/names.h"

namespace cldeck::sanitizer {

Sizes suggestedLocalSize(const DriverCalls& cl, cl_command_queue queue, cl_kernel kernel, const Sizes& offset,
                         const Sizes& global)
{
    using Suggest =
        cl_int (*)(cl_command_queue, cl_kernel, cl_uint, const std::size_t*, const std::size_t*, std::size_t*);
    auto* platform = infoOf<cl_platform_id>(
        cl.clGetDeviceInfo, infoOf<cl_device_id>(cl.clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE), CL_DEVICE_PLATFORM);
    const auto suggest = reinterpret_cast<Suggest>(
        cl.clGetExtensionFunctionAddressForPlatform(platform, "clGetKernelSuggestedLocalWorkSizeKHR"));
    Sizes local(global.size());
    const bool hasTold = suggest != nullptr && suggest(queue, kernel, static_cast<cl_uint>(local.size()),
                                                       offset.size() == local.size() ? offset.data() : nullptr,
                                                       global.data(), local.data()) == CL_SUCCESS;
    return hasTold ? local : Sizes();
}

Owned<cl_mem> bufferOf(const Host& host, cl_context context, std::string_view contents)
{
    return own(host.cl.clCreateBuffer(context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, contents.size(),
                                      const_cast<char*>(contents.data()), nullptr),
               host.cl.clReleaseMemObject);
}

Bytes readBuffer(const Host& host, const OwnQueue& own, cl_mem buffer, std::size_t offset, std::size_t size)
{
    Bytes bytes(size, '\0');
    const cl_int status =
        host.cl.clEnqueueReadBuffer(own.queue.get(), buffer, CL_TRUE, offset, size, bytes.data(), 0, nullptr, nullptr);
    return status == CL_SUCCESS ? bytes : Bytes();
}

Result<> checkStatus(const char* call, cl_int status)
{
    if (status != CL_SUCCESS)
        return fail(Fault::Driver, Message::tr("%1 returned %2.").with(call, errorName(status)));
    return {};
}

} // namespace cldeck::sanitizer
