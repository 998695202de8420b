#include "core/helpers/recorder/command_buffers.h"

#include "core/helpers/recorder/callbacks.h"
#include "core/helpers/recorder/device_copy.h"
#include "core/helpers/recorder/handle_map.h"
#include "core/helpers/recorder/overhead.h"

#include <span>

namespace cldeck::recorder {
namespace {

constinit HandleMap<std::atomic<cl_command_queue>> firstQueues;

} // namespace

void noteCommandBuffer(const void* commandBuffer, cl_command_queue queue)
{
    firstQueues[commandBuffer] = queue;
}

cl_command_queue queueOf(const PlainCall& call)
{
    if (call.id != FunctionId::clEnqueueCommandBufferKHR)
        return call.at<cl_command_queue>(0);
    if (call.at<cl_uint>(0) > 0 && call.at(1) != 0)
        return *call.at<cl_command_queue*>(1);
    const auto* first = firstQueues.find(call.at<const void*>(2));
    return first != nullptr ? first->load() : nullptr;
}

cl_event markStart(const PlainCall& call)
{
    const OwnTime own;
    const std::span waitList(call.at<const cl_event*>(4), call.at(4) != 0 ? call.at<cl_uint>(3) : 0);
    // If the command buffer is refused, the application may never set its user events, and the marker would block the
    // queue.
    const auto isUnsetByUser = [](cl_event event) {
        return ask<cl_uint>(loader.clGetEventInfo, event, CL_EVENT_COMMAND_TYPE) == CL_COMMAND_USER &&
               stateOf(event) > CL_COMPLETE;
    };
    cl_event marker = nullptr;
    if (cl_command_queue queue = queueOf(call);
        queue != nullptr && !isInCallback() && std::ranges::none_of(waitList, isUnsetByUser))
        loader.clEnqueueMarkerWithWaitList(queue, static_cast<cl_uint>(waitList.size()), waitList.data(), &marker);
    return marker;
}

std::optional<bool> commandsTakeProperties(cl_platform_id platform)
{
    std::array<cl_device_id, 16> devices = {};
    if (platform == nullptr ||
        loader.clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, devices.size(), devices.data(), nullptr) != CL_SUCCESS)
        return std::nullopt;
    for (cl_device_id device : std::span(devices.begin(), std::ranges::find(devices, nullptr))) {
        for (const cl_name_version& extension :
             askForList<cl_name_version>(loader.clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS_WITH_VERSION)) {
            if (std::string_view(static_cast<const char*>(extension.name)) == "cl_khr_command_buffer")
                return extension.version >= CL_MAKE_VERSION(0U, 9U, 5U);
        }
    }
    return std::nullopt;
}

} // namespace cldeck::recorder
