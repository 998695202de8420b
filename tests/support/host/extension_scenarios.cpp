// Programs that use extensions, by names that they fetch.
#include "tests/support/host/host.h"

#include <CL/cl_icd.h>

#include <array>

namespace cldeck::test {
namespace {

/// Calls an extension's function with these very types.
template <typename Result = cl_int, typename... Arguments>
Result fetched(const Host& host, const char* name, Arguments... arguments)
{
    void* function = clGetExtensionFunctionAddressForPlatform(host.platform, name);
    must(function != nullptr ? CL_SUCCESS : CL_INVALID_VALUE);
    return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
}

cl_command_queue secondQueue(const Host& host)
{
    return clCreateCommandQueue(host.context, host.device, 0, nullptr);
}

/// Fills a buffer and adds to it, three times. With "race", another queue reads it meanwhile. The argument "0.9.5" says
/// that all commands take properties.
void commandBuffer(const std::string& argument)
{
    const Host host;
    const std::size_t count = 65536;
    const cl_int four = 4;
    cl_mem memory = clCreateBuffer(host.context, 0, count * sizeof(cl_int), nullptr, nullptr);
    void* buffer = fetched<void*>(host, "clCreateCommandBufferKHR", 1U, &host.queue, nullptr, nullptr);
    const auto fill = [&](auto... properties) {
        return fetched(host, "clCommandFillBufferKHR", buffer, nullptr, properties..., memory, &four, sizeof four,
                       std::size_t{0}, count * sizeof four, 0U, nullptr, nullptr, nullptr);
    };
    must(argument == "0.9.5" ? fill(nullptr) : fill());
    must(fetched(host, "clCommandBarrierWithWaitListKHR", buffer, nullptr, std::size_t{0}, nullptr, nullptr, nullptr,
                 nullptr));
    must(setArgument(host.kernel, 0, memory));
    must(setArgument(host.kernel, 1, 3));
    must(fetched(host, "clCommandNDRangeKernelKHR", buffer, nullptr, nullptr, host.kernel, 1U, nullptr, &count, nullptr,
                 0U, nullptr, nullptr, nullptr));
    must(fetched(host, "clFinalizeCommandBufferKHR", buffer));
    for (int repeat = 0; repeat < 3; ++repeat) {
        must(fetched(host, "clEnqueueCommandBufferKHR", 0U, nullptr, buffer, 0U, nullptr, nullptr));
        if (cl_int first = 0; argument == "race")
            must(clEnqueueReadBuffer(secondQueue(host), memory, CL_TRUE, 0, sizeof first, &first, 0, nullptr, nullptr));
        must(clFinish(host.queue));
    }
    host.print(memory, 2);
    must(fetched(host, "clReleaseCommandBufferKHR", buffer));
}

/// Two queues use one buffer. What orders them is the argument: "semaphore", "early-wait", "unknown" or "nothing".
void handOver(const std::string& link)
{
    const Host host;
    cl_mem memory = host.buffer({1, 2});
    cl_command_queue other = secondQueue(host);
    void* semaphore = fetched<void*>(host, "clCreateSemaphoreWithPropertiesKHR", host.context, nullptr, nullptr);
    const auto enqueue = [&](const char* name, cl_command_queue queue) {
        must(fetched(host, name, queue, 1U, &semaphore, nullptr, 0U, nullptr, nullptr));
    };
    if (link == "early-wait")
        enqueue("clEnqueueWaitSemaphoresKHR", other);
    host.add(memory, 1, 2);
    if (link != "nothing")
        enqueue(link == "unknown" ? "clEnqueueHandOverVENDOR" : "clEnqueueSignalSemaphoresKHR", host.queue);
    if (link == "semaphore")
        enqueue("clEnqueueWaitSemaphoresKHR", other);
    const std::array<cl_int, 2> values = {};
    must(clEnqueueWriteBuffer(other, memory, CL_TRUE, 0, sizeof values, values.data(), 0, nullptr, nullptr));
    must(clFinish(host.queue));
}

/// Adds to a buffer that the function named in the argument has made.
void fetchedObjects(const std::string& creator)
{
    Host host;
    std::array<cl_int, 2> values = {1, 2};
    host.queue = fetched<cl_command_queue>(host, "clCreateCommandQueueWithPropertiesKHR", host.context, host.device,
                                           nullptr, nullptr);
    const cl_mem_flags flags = CL_MEM_COPY_HOST_PTR;
    auto* memory = creator == "clCreateBuffer" ? fetched<cl_mem>(host, creator.c_str(), host.context, flags,
                                                                 sizeof values, values.data(), nullptr)
                                               : fetched<cl_mem>(host, creator.c_str(), host.context, nullptr, flags,
                                                                 sizeof values, values.data(), nullptr);
    host.add(memory, 10, 2);
    host.print(memory, 2);
}

/// Two large buffers whose host_ptr is a descriptor of one pointer.
void descriptors(const std::string&)
{
    constexpr std::size_t count = std::size_t{16} << 20U;
    const Host host;
    std::array<std::vector<char>, 2> contents = {std::vector<char>(count), std::vector<char>(count)};
    for (std::vector<char>& one : contents) {
        void* descriptor = one.data();
        cl_int status = CL_SUCCESS;
        clCreateBuffer(host.context, CL_MEM_USE_HOST_PTR | (1U << 31U), count, static_cast<void*>(&descriptor),
                       &status);
        must(status);
    }
}

/// Launches a kernel whose header a macro names. The argument is the build options.
void macroHeaders(const std::string& options)
{
    const Host host;
    cl_mem memory = host.buffer({0});
    host.launch(
        host.build(
            "#define TEXT(x) #x\n#define NAME(x) TEXT(x)\n#include NAME(FOLDER/first.h)\nkernel void k(global int* v) { *v = FIRST + SECOND; }",
            "k", options.c_str()),
        {1}, memory);
    host.print(memory, 1);
}

} // namespace

Scenarios extensionScenarios()
{
    return {{"command-buffer", commandBuffer},
            {"hand-over", handOver},
            {"fetched-objects", fetchedObjects},
            {"descriptors", descriptors},
            {"macro-headers", macroHeaders}};
}

} // namespace cldeck::test
