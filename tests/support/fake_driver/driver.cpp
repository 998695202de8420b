// An OpenCL driver that has the faults that real ones will not show on demand. script.h says how to direct it.
#include "tests/support/fake_driver/script.h"

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_icd.h>

#include <algorithm>
#include <cstring>
#include <deque>
#include <map>
#include <utility>

namespace cldeck::fake {
namespace {

const cl_icd_dispatch& table();

/// Serves for every kind of handle. None is ever freed.
struct Object {
    const cl_icd_dispatch* dispatch = &table();
    std::string bytes;
    Object* buffer = nullptr; // A kernel's first argument, or a sub-buffer's parent.
    std::size_t origin = 0;   // Of a sub-buffer.
};

template <typename Handle>
Handle create(cl_int* status = nullptr, const char* call = "")
{
    static auto& objects = *new std::deque<Object>;
    const cl_int code = enact(call);
    if (status != nullptr)
        *status = code;
    return code == CL_SUCCESS ? reinterpret_cast<Handle>(&objects.emplace_back()) : nullptr;
}

template <typename Handle>
Handle theOnly()
{
    static auto* const handle = create<Handle>();
    return handle;
}

Object& objectOf(void* handle)
{
    return *static_cast<Object*>(handle);
}

char* byteIn(void* memory, std::size_t offset)
{
    Object& object = objectOf(memory);
    return &(object.buffer != nullptr ? *object.buffer : object).bytes.at(object.origin + offset);
}

template <typename T>
std::string bytesOf(const T& value)
{
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::string textOf(const std::string& text)
{
    return text + '\0';
}

/// The end of every clGet*Info function's parameters.
struct Answer {
    std::size_t capacity;
    void* into;
    std::size_t* size;

    [[nodiscard]] cl_int from(const std::map<cl_uint, std::string>& values, cl_uint property) const
    {
        const auto found = values.find(property);
        if (found == values.end())
            return CL_INVALID_VALUE;
        if (size != nullptr)
            *size = found->second.size();
        if (into != nullptr)
            found->second.copy(static_cast<char*>(into), capacity);
        return CL_SUCCESS;
    }
};

template <typename Handle>
cl_int listOne(bool present, Handle* handles, cl_uint* count)
{
    if (count != nullptr)
        *count = present ? 1 : 0;
    if (handles != nullptr && present)
        *handles = theOnly<Handle>();
    return present ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}

cl_int getPlatformIds(cl_uint, cl_platform_id* platforms, cl_uint* count)
{
    const cl_int code = enact("clGetPlatformIDs");
    return code != CL_SUCCESS ? code : listOne(true, platforms, count);
}

cl_int getPlatformInfo(cl_platform_id, cl_platform_info property, std::size_t capacity, void* into, std::size_t* size)
{
    return Answer{capacity, into, size}.from({{CL_PLATFORM_NAME, textOf(setting("name", "Fake"))},
                                              {CL_PLATFORM_VERSION, textOf("OpenCL 1.2 fake")},
                                              {CL_PLATFORM_EXTENSIONS, textOf("cl_khr_icd")},
                                              {CL_PLATFORM_ICD_SUFFIX_KHR, textOf("FAKE")}},
                                             property);
}

cl_ulong largestAllocation()
{
    return std::stoull(setting("largest", "268435456"));
}

cl_int getDeviceInfo(cl_device_id, cl_device_info property, std::size_t capacity, void* into, std::size_t* size)
{
    enact("clGetDeviceInfo");
    const cl_int code = Answer{capacity, into, size}.from(
        {{CL_DEVICE_NAME, textOf(setting("name", "Fake") + " device")},
         {CL_DEVICE_VERSION, textOf("OpenCL 1.2 fake")},
         {CL_DEVICE_VENDOR, textOf("<b>V\xFFndor</b>")},
         {CL_DEVICE_PLATFORM, bytesOf(reinterpret_cast<std::uintptr_t>(theOnly<cl_platform_id>()))},
         {CL_DEVICE_TYPE, bytesOf<cl_device_type>(setting("type") == "gpu" ? CL_DEVICE_TYPE_GPU : CL_DEVICE_TYPE_CPU)},
         {CL_DEVICE_MAX_COMPUTE_UNITS, bytesOf<cl_uint>(7)},
         {CL_DEVICE_MAX_WORK_GROUP_SIZE, bytesOf<std::size_t>(1024)},
         {CL_DEVICE_GLOBAL_MEM_SIZE, bytesOf<cl_ulong>(cl_ulong{3} << 30U)},
         {CL_DEVICE_MAX_MEM_ALLOC_SIZE, bytesOf(largestAllocation())}},
        property);
    if (const std::string lie = setting("size " + std::to_string(property)); !lie.empty() && size != nullptr)
        *size = std::stoull(lie);
    return code;
}

cl_int getBuildInfo(cl_program, cl_device_id, cl_program_build_info property, std::size_t capacity, void* into,
                    std::size_t* size)
{
    std::string log;
    for (const auto& line : settings("log"))
        log += line + '\n';
    return Answer{capacity, into, size}.from({{CL_PROGRAM_BUILD_LOG, log}}, property);
}

cl_int getArgumentInfo(cl_kernel, cl_uint index, cl_kernel_arg_info property, std::size_t capacity, void* into,
                       std::size_t* size)
{
    const std::string known = setting("arguments");
    if (known == "unknown" || (known == "unnamed" && property == CL_KERNEL_ARG_NAME))
        return CL_KERNEL_ARG_INFO_NOT_AVAILABLE;
    return Answer{capacity, into, size}.from(
        {{CL_KERNEL_ARG_NAME, textOf(index == 0 ? "out" : "value")},
         {CL_KERNEL_ARG_TYPE_NAME, textOf(index == 0 ? "float*" : "float")},
         {CL_KERNEL_ARG_ADDRESS_QUALIFIER,
          bytesOf<cl_uint>(index == 0 ? CL_KERNEL_ARG_ADDRESS_GLOBAL : CL_KERNEL_ARG_ADDRESS_PRIVATE)}},
        property);
}

cl_int setArgument(cl_kernel kernel, cl_uint index, std::size_t size, const void* value)
{
    if (index == 0)
        objectOf(kernel).buffer = *static_cast<Object* const*>(value);
    else
        objectOf(kernel).bytes.assign(static_cast<const char*>(value), size);
    return index == 0 ? CL_SUCCESS : enact("clSetKernelArg");
}

bool kernelPending = false; // The script's clFinish is the one that waits for a kernel.

/// The kernel does out[0] = value.
cl_int launch(cl_command_queue, cl_kernel kernel, cl_uint, const std::size_t*, const std::size_t*, const std::size_t*,
              cl_uint, const cl_event*, cl_event* event)
{
    kernelPending = true;
    const Object& arguments = objectOf(kernel);
    std::ranges::copy(arguments.bytes, byteIn(arguments.buffer, 0));
    cl_int status = CL_SUCCESS;
    *event = create<cl_event>(&status, "clEnqueueNDRangeKernel");
    return status;
}

cl_int getProfile(cl_event, cl_profiling_info property, std::size_t capacity, void* into, std::size_t* size)
{
    const cl_ulong end =
        std::map<std::string, cl_ulong>{{"", 1500}, {"reversed", 500}, {"zero", 1000}}.at(setting("clock"));
    return Answer{capacity, into, size}.from(
        {{CL_PROFILING_COMMAND_START, bytesOf<cl_ulong>(1000)}, {CL_PROFILING_COMMAND_END, bytesOf(end)}}, property);
}

void addMemoryFunctions(cl_icd_dispatch& t)
{
    t.clCreateBuffer = [](auto, auto, std::size_t size, auto, cl_int* status) {
        *status = CL_INVALID_BUFFER_SIZE;
        auto* buffer = size <= largestAllocation() ? create<cl_mem>(status, "clCreateBuffer") : nullptr;
        if (buffer != nullptr)
            objectOf(buffer).bytes.resize(size);
        return buffer;
    };
    t.clCreateSubBuffer = [](cl_mem parent, auto, auto, const void* region, cl_int* status) {
        auto* part = create<cl_mem>(status);
        objectOf(part).buffer = &objectOf(parent);
        objectOf(part).origin = static_cast<const cl_buffer_region*>(region)->origin;
        return part;
    };
    t.clEnqueueWriteBuffer = [](auto, cl_mem buffer, auto, std::size_t offset, std::size_t size, const void* from,
                                auto...) {
        std::memcpy(byteIn(buffer, offset), from, size);
        return CL_SUCCESS;
    };
    t.clEnqueueReadBuffer = [](auto, cl_mem buffer, auto, std::size_t offset, std::size_t size, void* into, auto...) {
        std::memcpy(into, byteIn(buffer, offset), size);
        return CL_SUCCESS;
    };
    t.clEnqueueCopyBuffer = [](auto, cl_mem from, cl_mem to, auto, auto, std::size_t size, auto...) {
        std::memcpy(byteIn(to, 0), byteIn(from, 0), size);
        return CL_SUCCESS;
    };
    t.clEnqueueMapBuffer = [](auto, cl_mem buffer, auto, auto, std::size_t offset, auto, auto, auto, auto,
                              cl_int* status) -> void* {
        *status = CL_SUCCESS;
        return byteIn(buffer, offset);
    };
}

cl_icd_dispatch makeTable()
{
    cl_icd_dispatch t{};
    const auto succeedIn = [](auto&... functions) { ((functions = [](auto...) { return CL_SUCCESS; }), ...); };
    succeedIn(t.clRetainDevice, t.clReleaseDevice, t.clRetainContext, t.clReleaseContext, t.clRetainCommandQueue,
              t.clReleaseCommandQueue, t.clRetainProgram, t.clReleaseProgram, t.clRetainKernel, t.clReleaseKernel,
              t.clRetainMemObject, t.clReleaseMemObject, t.clRetainEvent, t.clReleaseEvent, t.clEnqueueUnmapMemObject,
              t.clGetEventInfo, t.clGetKernelWorkGroupInfo);
    t.clGetPlatformIDs = getPlatformIds;
    t.clGetPlatformInfo = getPlatformInfo;
    t.clGetDeviceInfo = getDeviceInfo;
    t.clGetProgramBuildInfo = getBuildInfo;
    t.clGetKernelArgInfo = getArgumentInfo;
    t.clSetKernelArg = setArgument;
    t.clEnqueueNDRangeKernel = launch;
    t.clGetEventProfilingInfo = getProfile;
    t.clGetDeviceIDs = [](auto, auto, auto, cl_device_id* devices, cl_uint* count) {
        return listOne(setting("devices") != "0", devices, count);
    };
    t.clCreateContext = [](auto, auto, auto, auto, auto, cl_int* status) {
        return create<cl_context>(status, "clCreateContext");
    };
    t.clGetContextInfo = [](auto, cl_uint property, auto... answer) {
        return Answer{answer...}.from(
            {{CL_CONTEXT_DEVICES, bytesOf(reinterpret_cast<std::uintptr_t>(theOnly<cl_device_id>()))}}, property);
    };
    t.clCreateCommandQueue = [](auto, auto, auto, cl_int* status) { return create<cl_command_queue>(status); };
    t.clCreateProgramWithSource = [](auto, auto, auto, auto, cl_int* status) { return create<cl_program>(status); };
    t.clBuildProgram = [](auto...) { return enact("clBuildProgram"); };
    t.clGetProgramInfo = [](auto, cl_uint property, auto... answer) {
        return Answer{answer...}.from({{CL_PROGRAM_KERNEL_NAMES, textOf("k")}}, property);
    };
    t.clCreateKernel = [](auto, auto, cl_int* status) { return create<cl_kernel>(status, "clCreateKernel"); };
    t.clGetKernelInfo = [](auto, cl_uint property, auto... answer) {
        return Answer{answer...}.from(
            {{CL_KERNEL_FUNCTION_NAME, textOf("k")}, {CL_KERNEL_NUM_ARGS, bytesOf<cl_uint>(2)}}, property);
    };
    t.clFinish = [](auto) { return std::exchange(kernelPending, false) ? enact("clFinish") : CL_SUCCESS; };
    addMemoryFunctions(t);
    return t;
}

const cl_icd_dispatch& table()
{
    static const cl_icd_dispatch functions = makeTable();
    return functions;
}

} // namespace
} // namespace cldeck::fake

extern "C" void* clGetExtensionFunctionAddress(const char* name)
{
    if (std::strcmp(name, "clGetPlatformInfo") == 0)
        return reinterpret_cast<void*>(cldeck::fake::getPlatformInfo);
    return std::strcmp(name, "clIcdGetPlatformIDsKHR") == 0 ? reinterpret_cast<void*>(cldeck::fake::getPlatformIds)
                                                            : nullptr;
}
