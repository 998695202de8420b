#include "core/helpers/recorder/queues.h"

#include "core/helpers/recorder/handle_map.h"
#include "core/helpers/recorder/overhead.h"
#include "core/helpers/recorder/process.h"

#include <optional>

namespace cldeck::recorder {
namespace {

using PropertyList = std::vector<cl_queue_properties>;

/// A queue as the application requested it. The entry is set before the application gets the handle.
struct RequestedQueue {
    bool active = false;
    bool givesTimes = false;
    std::optional<PropertyList> properties = {}; // Set if the queue was created with a property list, even a null one.
};

constinit HandleMap<RequestedQueue> requestedQueues;

/// Some drivers give profiling times even for a queue without profiling. Only trying tells.
bool givesTimesUnasked(cl_context context, cl_device_id device)
{
    const OwnTime own;
    enum class Known : std::uint8_t { Untried, No, Yes };
    static constinit HandleMap<std::atomic<Known>> devices;
    if (devices[device] == Known::Untried) {
        cl_command_queue queue = loader.clCreateCommandQueue(context, device, 0, nullptr);
        cl_event marker = nullptr;
        cl_ulong time = 0;
        const bool gives =
            queue != nullptr && loader.clEnqueueMarker(queue, &marker) == CL_SUCCESS &&
            loader.clFinish(queue) == CL_SUCCESS &&
            loader.clGetEventProfilingInfo(marker, CL_PROFILING_COMMAND_END, sizeof time, &time, nullptr) == CL_SUCCESS;
        if (marker != nullptr)
            loader.clReleaseEvent(marker);
        if (queue != nullptr)
            loader.clReleaseCommandQueue(queue);
        devices[device] = gives ? Known::Yes : Known::No;
    }
    return devices[device] == Known::Yes;
}

/// `create` is told whether to add profiling. Any error is the one that the application's own request gets.
template <typename Create>
cl_command_queue createProfiled(cl_context context, cl_device_id device, cl_command_queue_properties flags,
                                std::optional<PropertyList> properties, Create create)
{
    const bool add = traceHeader() != nullptr && (flags & (CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_ON_DEVICE)) == 0;
    if (cl_command_queue queue = add ? create(true) : nullptr) {
        requestedQueues[queue] = {true, givesTimesUnasked(context, device), std::move(properties)};
        return queue;
    }
    cl_command_queue queue = create(false);
    if (RequestedQueue* stale = requestedQueues.find(queue))
        stale->active = false;
    return queue;
}

const RequestedQueue* requestedQueueOf(cl_command_queue queue)
{
    const RequestedQueue* requested = requestedQueues.find(queue);
    return requested != nullptr && requested->active ? requested : nullptr;
}

} // namespace

cl_command_queue createQueue(cl_context context, cl_device_id device, cl_command_queue_properties flags, cl_int* status)
{
    return createProfiled(context, device, flags, {}, [&](bool profiled) {
        return loader.clCreateCommandQueue(context, device, flags | (profiled ? CL_QUEUE_PROFILING_ENABLE : 0U),
                                           status);
    });
}

cl_command_queue createQueue(decltype(&::clCreateCommandQueueWithProperties) create, cl_context context,
                             cl_device_id device, const cl_queue_properties* properties, cl_int* status)
{
    PropertyList given;
    PropertyList profiled = {CL_QUEUE_PROPERTIES, 0};
    bool merged = false;
    for (const auto* pair = properties; pair != nullptr && *pair != 0; pair += 2) {
        given.insert(given.end(), pair, pair + 2);
        if (*pair == CL_QUEUE_PROPERTIES && !std::exchange(merged, true))
            profiled[1] = pair[1];
        else
            profiled.insert(profiled.end(), pair, pair + 2);
    }
    if (properties != nullptr)
        given.push_back(0);
    const cl_command_queue_properties flags = std::exchange(profiled[1], profiled[1] | CL_QUEUE_PROFILING_ENABLE);
    profiled.push_back(0);
    return createProfiled(context, device, flags, given, [&](bool add) {
        return create(context, device, add ? profiled.data() : properties, status);
    });
}

cl_int queryQueue(cl_command_queue queue, cl_command_queue_info name, std::size_t room, void* into, std::size_t* size)
{
    const RequestedQueue* requested = requestedQueueOf(queue);
    if (std::size_t ignored = 0; requested != nullptr && requested->properties && name == CL_QUEUE_PROPERTIES_ARRAY &&
                                 loader.clGetCommandQueueInfo(queue, name, 0, nullptr, &ignored) == CL_SUCCESS)
        return answer(requested->properties->data(), requested->properties->size() * sizeof(cl_queue_properties), room,
                      into, size);
    const cl_int status = loader.clGetCommandQueueInfo(queue, name, room, into, size);
    if (requested != nullptr && status == CL_SUCCESS && name == CL_QUEUE_PROPERTIES && into != nullptr)
        *static_cast<unsigned char*>(into) &= static_cast<unsigned char>(~CL_QUEUE_PROFILING_ENABLE);
    return status;
}

cl_int queryTimes(cl_event event, cl_profiling_info name, std::size_t room, void* into, std::size_t* size)
{
    const RequestedQueue* requested =
        requestedQueueOf(ask<cl_command_queue>(loader.clGetEventInfo, event, CL_EVENT_COMMAND_QUEUE));
    if (requested != nullptr && !requested->givesTimes)
        return CL_PROFILING_INFO_NOT_AVAILABLE;
    return loader.clGetEventProfilingInfo(event, name, room, into, size);
}

} // namespace cldeck::recorder
