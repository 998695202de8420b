#include "tests/support/host/host.h"

#include <iostream>
#include <random>

namespace cldeck::test {
namespace {

/// Three launches, and one call that fails.
void basic(const std::string& options)
{
    const Host host(options.c_str());
    cl_mem memory = host.buffer({1, 2, 3, 4});
    cl_event first = nullptr;
    host.add(memory, 255, 4, {}, &first);
    host.add(memory, -5, 4, {first});
    host.add(host.buffer({7}), 1, 1);
    std::cout << setArgument(host.kernel, 9, 1.5F) << '\n';
    host.print(memory, 4);
    must(clReleaseEvent(first));
    must(clReleaseMemObject(memory));
}

void fetching(const std::string& /*argument*/)
{
    const Host host;
    host.add(host.buffer({1}), 1, 1);
    std::size_t size = 0;
    must(clGetProgramInfo(host.program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, nullptr));
    std::string binary(size, '\0');
    char* into = binary.data();
    must(clGetProgramInfo(host.program, CL_PROGRAM_BINARIES, sizeof into, static_cast<void*>(&into), nullptr));
}

template <typename Query, typename... Arguments>
void printAnswer(const char* title, Query query, Arguments... arguments)
{
    std::array<unsigned char, 256> bytes = {};
    std::size_t size = 0;
    std::cout << title << ": " << query(arguments..., bytes.size(), bytes.data(), &size);
    for (std::size_t index = 0; index < std::min(size, bytes.size()); ++index)
        std::cout << ' ' << +bytes[index];
    std::cout << '\n';
}

/// Prints all that could give the recorder away. "reckless" adds lengths on which NVIDIA's driver crashes.
void curious(const std::string& manner)
{
    for (const char* options : {static_cast<const char*>(nullptr), "", "-DA=1 -w", "-cl-kernel-arg-info"}) {
        const Host host(options);
        printAnswer("options", clGetProgramBuildInfo, host.program, host.device, cl_uint{CL_PROGRAM_BUILD_OPTIONS});
        printAnswer("name", clGetKernelArgInfo, host.kernel, 1U, cl_uint{CL_KERNEL_ARG_NAME});
    }
    for (const cl_command_queue_properties flags : {0U, unsigned{CL_QUEUE_PROFILING_ENABLE}}) {
        const Host host("", flags);
        cl_event event = nullptr;
        cl_ulong time = 0;
        host.add(host.buffer({1}), 1, 1, {}, &event);
        must(clWaitForEvents(1, &event));
        printAnswer("flags", clGetCommandQueueInfo, host.queue, cl_uint{CL_QUEUE_PROPERTIES});
        std::cout << "times: " << clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof time, &time, nullptr)
                  << '\n';
    }
    const Host host;
    std::array<char, 512> version = {};
    must(clGetDeviceInfo(host.device, CL_DEVICE_VERSION, version.size(), version.data(), nullptr));
    const std::array<cl_queue_properties, 3> list = {CL_QUEUE_PROPERTIES, 0, 0};
    for (const cl_queue_properties* properties : {static_cast<const cl_queue_properties*>(nullptr), list.data()}) {
        if (version[7] >= '3')
            printAnswer("list", clGetCommandQueueInfo,
                        clCreateCommandQueueWithProperties(host.context, host.device, properties, nullptr),
                        cl_uint{CL_QUEUE_PROPERTIES_ARRAY});
    }
    cl_int status = CL_SUCCESS;
    const std::size_t one = 1;
    clCreateBuffer(host.context, 0, 0, nullptr, &status);
    std::cout << status << ' ' << clGetPlatformIDs(0, nullptr, nullptr) << ' '
              << clGetDeviceIDs(host.platform, CL_DEVICE_TYPE_ALL, 0, nullptr, nullptr) << '\n';
    if (manner == "reckless")
        std::cout << clEnqueueNDRangeKernel(host.queue, host.kernel, 4'000'000, nullptr, &one, nullptr, 0, nullptr,
                                            nullptr)
                  << ' ' << clSetKernelArg(host.kernel, 1, std::size_t{1} << 40U, &one) << '\n';
}

/// Commands that wait for this very thread, on a queue that keeps no order, with memory that the host may not touch.
void held(const std::string&)
{
    const Host host("", CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    cl_mem hidden = host.buffer(std::vector<cl_int>(1U << 20U, 1), CL_MEM_HOST_NO_ACCESS);
    cl_mem visible = host.buffer({0, 0});
    cl_event gate = clCreateUserEvent(host.context, nullptr);
    std::array<cl_event, 3> events = {};
    host.add(hidden, 10, 1U << 20U, {gate}, events.data());
    host.add(hidden, 100, 1U << 20U, {events[0]}, &events[1]);
    must(clEnqueueCopyBuffer(host.queue, hidden, visible, 0, 4, 4, 1, &events[1], &events[2]));
    must(clSetUserEventStatus(gate, CL_COMPLETE));
    must(clWaitForEvents(1, &events[2]));
    host.print(visible, 2);
}

/// Ten rounds of 1 MiB that does not compress, the same each time unless told "fresh".
void noise(const std::string& kind)
{
    const Host host;
    std::mt19937 random(1);
    std::vector<cl_int> values(std::size_t{1} << 18U);
    cl_mem memory = host.buffer(values);
    for (int round = 0; round < 10; ++round) {
        for (cl_int& value : values)
            value = round == 0 || kind == "fresh" ? static_cast<cl_int>(random()) : value;
        must(clEnqueueWriteBuffer(host.queue, memory, CL_TRUE, 0, values.size() * sizeof(cl_int), values.data(), 0,
                                  nullptr, nullptr));
    }
}

void image(const std::string&)
{
    const Host host;
    const cl_image_format format{CL_RGBA, CL_UNSIGNED_INT8};
    cl_image_desc description{};
    description.image_type = CL_MEM_OBJECT_IMAGE2D;
    description.image_width = 3;
    description.image_height = 2;
    cl_mem memory = clCreateImage(host.context, CL_MEM_READ_WRITE, &format, &description, nullptr, nullptr);
    const std::array<cl_uint, 4> colour = {1, 2, 3, 4};
    const std::array<std::size_t, 3> origin = {};
    const std::array<std::size_t, 3> region = {3, 2, 1};
    must(clEnqueueFillImage(host.queue, memory, colour.data(), origin.data(), region.data(), 0, nullptr, nullptr));
    must(clFinish(host.queue));
}

/// Shared virtual memory, or with "usm" Intel's unified shared memory. The kernel gets a pointer into the middle.
void sharedMemory(const std::string& kind)
{
    const Host host;
    const auto fetch = [&host]<typename Function>(Function, const char* name) {
        return reinterpret_cast<Function>(clGetExtensionFunctionAddressForPlatform(host.platform, name));
    };
    const bool usm = kind == "usm";
    std::array<cl_int, 3> values = {1, 2, 3};
    auto* shared = static_cast<cl_int*>(usm ? fetch(clDeviceMemAllocINTEL_fn(), "clDeviceMemAllocINTEL")(
                                                  host.context, host.device, nullptr, sizeof values, 0, nullptr)
                                            : clSVMAlloc(host.context, CL_MEM_READ_WRITE, sizeof values, 0));
    const auto copy = usm ? fetch(clEnqueueMemcpyINTEL_fn(), "clEnqueueMemcpyINTEL") : clEnqueueSVMMemcpy;
    const auto pass =
        usm ? fetch(clSetKernelArgMemPointerINTEL_fn(), "clSetKernelArgMemPointerINTEL") : clSetKernelArgSVMPointer;
    fetch(clIcdGetPlatformIDsKHR_fn(), "clIcdGetPlatformIDsKHR");
    const std::size_t count = 2;
    must(copy(host.queue, CL_TRUE, shared, values.data(), sizeof values, 0, nullptr, nullptr));
    must(pass(host.kernel, 0, shared + 1));
    must(setArgument(host.kernel, 1, 10));
    must(clEnqueueNDRangeKernel(host.queue, host.kernel, 1, nullptr, &count, nullptr, 0, nullptr, nullptr));
    must(copy(host.queue, CL_TRUE, values.data(), shared, sizeof values, 0, nullptr, nullptr));
    std::cout << values[2] << '\n';
}

void marker(const std::string& /*unused*/)
{
    const Host host;
    host.add(host.buffer({7}), 1, 1);
    cl_event event = nullptr;
    must(clEnqueueMarker(host.queue, &event));
    must(clFinish(host.queue));
}

} // namespace

Scenarios apiScenarios()
{
    return {{"basic", basic}, {"fetching", fetching}, {"curious", curious},     {"held", held},
            {"noise", noise}, {"image", image},       {"shared", sharedMemory}, {"marker", marker}};
}

} // namespace cldeck::test
