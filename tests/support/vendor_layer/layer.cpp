// An OpenCL layer that makes PoCL pass for other vendors' drivers. VENDOR chooses: "amd" has a preferred work-group
// size in place of a limit, and "intel" is a GPU of 96 execution units. BINARY names a file to give as each program's
// binary. On any driver but PoCL, the kernel that FAULTY names does nothing. In each source, the first
// CORRECT becomes PLANTED.
#include <CL/cl_layer.h>

#include <array>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <map>
#include <string>

namespace {

cl_icd_dispatch below;
cl_icd_dispatch imitation;

std::string variable(const char* name)
{
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing sets variables
    return value != nullptr ? value : "";
}

cl_int answer(const void* bytes, std::size_t length, void* into, std::size_t* size)
{
    if (into != nullptr)
        std::memcpy(into, bytes, length);
    if (size != nullptr)
        *size = length;
    return CL_SUCCESS;
}

cl_int deviceInfo(cl_device_id device, cl_device_info name, std::size_t room, void* into, std::size_t* size)
{
    const auto say = [&](auto value) { return answer(&value, sizeof value, into, size); };
    if (variable("VENDOR") == "amd" && name == CL_DEVICE_MAX_WORK_GROUP_SIZE)
        return say(std::size_t{256});
    const std::map<cl_device_info, cl_uint> intel = {
        {CL_DEVICE_VENDOR_ID, 0x8086}, {CL_DEVICE_MAX_COMPUTE_UNITS, 96}, {CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL, 96}};
    if (variable("VENDOR") != "intel")
        return below.clGetDeviceInfo(device, name, room, into, size);
    if (const std::string extension = "cl_intel_device_attribute_query"; name == CL_DEVICE_EXTENSIONS)
        return answer(extension.c_str(), extension.size() + 1, into, size);
    if (name == CL_DEVICE_TYPE)
        return say(cl_device_type{CL_DEVICE_TYPE_GPU});
    return intel.contains(name) ? say(intel.at(name)) : below.clGetDeviceInfo(device, name, room, into, size);
}

cl_int programInfo(cl_program program, cl_program_info name, std::size_t room, void* into, std::size_t* size)
{
    std::ifstream file(variable("BINARY"), std::ios::binary);
    const std::string binary(std::istreambuf_iterator<char>(file), {});
    const std::size_t length = binary.size();
    if (length > 0 && name == CL_PROGRAM_BINARY_SIZES)
        return answer(&length, sizeof length, into, size);
    if (length > 0 && name == CL_PROGRAM_BINARIES && into != nullptr)
        return answer(binary.data(), length, *static_cast<void**>(into), nullptr);
    return below.clGetProgramInfo(program, name, room, into, size);
}

cl_mem createBuffer(cl_context context, cl_mem_flags flags, std::size_t size, void* host, cl_int* status)
{
    constexpr cl_mem_flags descriptor = 1U << 31U;
    return below.clCreateBuffer(context, flags & ~descriptor, size,
                                (flags & descriptor) != 0 ? *static_cast<void**>(host) : host, status);
}

cl_mem createWithProperties(cl_context context, const void*, cl_mem_flags flags, std::size_t size, void* host,
                            cl_int* status)
{
    return below.clCreateBuffer(context, flags, size, host, status);
}

void* createSemaphore(cl_context, const void*, cl_int* status)
{
    if (status != nullptr)
        *status = CL_SUCCESS;
    return &imitation;
}

/// A signal that waits for its queue needs no wait on the other side.
cl_int useSemaphores(cl_command_queue queue, cl_uint, const void*, const void*, cl_uint count, const cl_event* after,
                     cl_event* event)
{
    const cl_int status = below.clEnqueueMarkerWithWaitList(queue, count, after, event);
    below.clFinish(queue);
    return status;
}

cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint axes, const std::size_t* offset,
              const std::size_t* global, const std::size_t* local, cl_uint count, const cl_event* after,
              cl_event* event)
{
    std::array<char, 256> name = {};
    std::array<char, 256> version = {};
    cl_device_id device = nullptr;
    below.clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, name.size(), name.data(), nullptr);
    below.clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(void*), static_cast<void*>(&device), nullptr);
    below.clGetDeviceInfo(device, CL_DEVICE_VERSION, version.size(), version.data(), nullptr);
    const char* faulty = std::getenv("FAULTY");
    if (faulty == nullptr || std::strcmp(faulty, name.data()) != 0 || std::strstr(version.data(), "PoCL") != nullptr)
        return below.clEnqueueNDRangeKernel(queue, kernel, axes, offset, global, local, count, after, event);
    return below.clEnqueueMarkerWithWaitList(queue, count, after, event);
}

void* functionAddress(cl_platform_id platform, const char* name)
{
    const auto any = [](auto* function) { return reinterpret_cast<void*>(function); };
    const std::map<std::string, void*> own = {
        {"clCreateBuffer", any(createBuffer)},
        {"clCreateBufferWithPropertiesINTEL", any(createWithProperties)},
        {"clCreateBufferVENDOR", any(createWithProperties)},
        {"clCreateCommandQueueWithPropertiesKHR", any(below.clCreateCommandQueueWithProperties)},
        {"clCreateSemaphoreWithPropertiesKHR", any(createSemaphore)},
        {"clEnqueueSignalSemaphoresKHR", any(useSemaphores)},
        {"clEnqueueWaitSemaphoresKHR", any(useSemaphores)},
        {"clEnqueueHandOverVENDOR", any(useSemaphores)}};
    return own.contains(name) ? own.at(name) : below.clGetExtensionFunctionAddressForPlatform(platform, name);
}

cl_program createProgram(cl_context context, cl_uint count, const char** strings, const std::size_t* lengths,
                         cl_int* status)
{
    std::string source;
    for (cl_uint index = 0; index < count; ++index)
        source.append(strings[index],
                      lengths != nullptr && lengths[index] != 0 ? lengths[index] : std::strlen(strings[index]));
    if (const std::size_t at = source.find(variable("CORRECT")); at != std::string::npos)
        source.replace(at, variable("CORRECT").size(), variable("PLANTED"));
    const char* text = source.c_str();
    return below.clCreateProgramWithSource(context, 1, &text, nullptr, status);
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
cl_int clGetLayerInfo(cl_layer_info, std::size_t, void* value, std::size_t*)
{
    *static_cast<cl_layer_api_version*>(value) = CL_LAYER_API_VERSION_100;
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint, const cl_icd_dispatch* target, cl_uint* entries, const cl_icd_dispatch** layer)
{
    imitation = below = *target;
    imitation.clGetDeviceInfo = deviceInfo;
    imitation.clGetProgramInfo = programInfo;
    imitation.clEnqueueNDRangeKernel = launch;
    imitation.clCreateProgramWithSource = createProgram;
    imitation.clCreateBuffer = createBuffer;
    imitation.clGetExtensionFunctionAddressForPlatform = functionAddress;
    *entries = sizeof imitation / sizeof(void*);
    *layer = &imitation;
    return CL_SUCCESS;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
