#include "core/helpers/worker/platforms.h"

#include "core/api/properties.h"
#include "core/base/own_process.h"
#include "core/base/strings.h"

namespace cldeck {
namespace {

template <typename Handle, typename Query>
cl_int listHandles(std::vector<Handle>& handles, const Query& query)
{
    constexpr cl_uint countLimit = 1024;
    cl_uint count = 0;
    cl_int status = query(0, nullptr, &count);
    handles.assign(status == CL_SUCCESS ? std::min(count, countLimit) : 0, nullptr);
    if (!handles.empty())
        status = query(static_cast<cl_uint>(handles.size()), handles.data(), nullptr);
    std::erase(handles, nullptr);
    return status;
}

std::vector<cl_platform_id> listPlatforms(const Announce& announce)
{
    announce({"clGetPlatformIDs"});
    std::vector<cl_platform_id> platforms;
    listHandles(platforms, clGetPlatformIDs);
    return platforms;
}

cl_int listDevices(cl_platform_id platform, std::vector<cl_device_id>& devices, const Announce& announce)
{
    announce({"clGetDeviceIDs"});
    return listHandles(devices, std::bind_front(clGetDeviceIDs, platform, CL_DEVICE_TYPE_ALL));
}

template <typename Query>
protocol::RawProperties queryAll(const std::vector<PropertySpec>& table, const Query& query, cl_uint versionId,
                                 cl_uint extensionsId)
{
    const int version = parseOpenClVersion(fetchText(std::bind_front(query, versionId)));
    const auto extensions = words(fetchText(std::bind_front(query, extensionsId)));
    protocol::RawProperties properties;
    for (const PropertySpec& spec : table) {
        if (mayAsk(spec, version, extensions)) {
            properties.push_back(fetchInfo(std::bind_front(query, spec.id)));
            properties.back().name = spec.name;
            if (spec.traits.lateAddition && properties.back().status == CL_INVALID_VALUE)
                properties.pop_back();
        }
    }
    return properties;
}

auto cannotOpen(const char* call, cl_int status)
{
    return fail(Fault::Driver, Message::tr("The device cannot be used: %1 returned %2.").with(call, errorName(status)));
}

} // namespace

protocol::Platforms queryPlatforms(const std::string& library, const Announce& announce)
{
    protocol::Platforms result;
    for (cl_platform_id platform : listPlatforms(announce)) {
        announce({"clGetPlatformInfo"});
        protocol::RawPlatform raw{queryAll(platformProperties(), std::bind_front(clGetPlatformInfo, platform),
                                           CL_PLATFORM_VERSION, CL_PLATFORM_EXTENSIONS)};
        std::vector<cl_device_id> devices;
        raw.deviceStatus = listDevices(platform, devices, announce);
        for (cl_device_id device : devices) {
            announce({"clGetDeviceInfo"});
            raw.devices.push_back(queryAll(deviceProperties(), std::bind_front(clGetDeviceInfo, device),
                                           CL_DEVICE_VERSION, CL_DEVICE_EXTENSIONS));
        }
        result.platforms.push_back(std::move(raw));
    }
    // Loaders drop a driver that does not load, without a word.
    announce({"dlopen"});
    if (const auto file = locateLibrary(library))
        result.file = *file;
    else
        result.loadError = file.error();
    return result;
}

Result<OpenDevice> openDevice(DeviceSlot slot, const Announce& announce)
{
    const auto platforms = listPlatforms(announce);
    if (slot.platform >= platforms.size())
        return cannotOpen("clGetPlatformIDs", CL_PLATFORM_NOT_FOUND_KHR);
    std::vector<cl_device_id> devices;
    listDevices(platforms[slot.platform], devices, announce);
    if (slot.device >= devices.size())
        return cannotOpen("clGetDeviceIDs", CL_DEVICE_NOT_FOUND);

    const cl::Device device(devices[slot.device]);
    const std::array<cl_context_properties, 3> properties = {
        CL_CONTEXT_PLATFORM, reinterpret_cast<cl_context_properties>(platforms[slot.platform]), 0};
    cl_int status = CL_SUCCESS;
    announce({"clCreateContext"});
    const cl::Context context(device, properties.data(), nullptr, nullptr, &status);
    if (status != CL_SUCCESS)
        return cannotOpen("clCreateContext", status);
    announce({"clCreateCommandQueue"});
    // Every loader has this function, whatever the platform's version.
    const cl::CommandQueue queue(clCreateCommandQueue(context(), device(), CL_QUEUE_PROFILING_ENABLE, &status));
    if (status != CL_SUCCESS)
        return cannotOpen("clCreateCommandQueue", status);
    return OpenDevice{slot, device, context, queue};
}

} // namespace cldeck
