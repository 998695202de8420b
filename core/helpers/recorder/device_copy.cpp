#include "core/helpers/recorder/device_copy.h"

#include "core/helpers/recorder/overhead.h"
#include "core/helpers/recorder/process.h"

namespace cldeck::recorder {

DeviceCopy::~DeviceCopy()
{
    for (cl_event event : {m_taken, m_arrived}) {
        if (event != nullptr)
            loader.clReleaseEvent(event);
    }
}

/// Copies through a staging buffer, since the host may have no access to the application's object.
cl_int DeviceCopy::copyObject(cl_command_queue queue, cl_uint count, const cl_event* events)
{
    const Region& region = m_label.region;
    cl_int status = CL_SUCCESS;
    cl_mem staging = loader.clCreateBuffer(ask<cl_context>(loader.clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT),
                                           CL_MEM_READ_WRITE, region.size, nullptr, &status);
    if (staging == nullptr)
        return status;
    status = enqueueCopy(m_label, queue, staging, {events, count}, m_taken);
    if (status == CL_SUCCESS)
        status = loader.clEnqueueReadBuffer(queue, staging, CL_FALSE, 0, region.size, m_bytes.get(), 1, &m_taken,
                                            &m_arrived);
    loader.clReleaseMemObject(staging);
    return status;
}

bool DeviceCopy::enqueue(cl_command_queue queue, std::span<const cl_event> waitList)
{
    const Region& region = m_label.region;
    m_bytes.reset(static_cast<char*>(std::malloc(region.size))); // NOLINT(cppcoreguidelines-no-malloc): it may fail
    if (!m_bytes)
        return false;
    m_enqueued = stream().now();
    const auto count = static_cast<cl_uint>(waitList.size());
    const cl_event* events = count > 0 ? waitList.data() : nullptr;
    if (region.kind == Region::Kind::Object)
        return copyObject(queue, count, events) == CL_SUCCESS;
    const auto copy = sharedCopyFor(region.kind, queue);
    return copy != nullptr && copy(queue, CL_FALSE, m_bytes.get(), static_cast<char*>(region.base) + region.offset,
                                   region.size, count, events, &m_taken) == CL_SUCCESS;
}

void DeviceCopy::noteTimes(bool awaited) const
{
    for (cl_event event : {m_taken, m_arrived}) {
        if (event != nullptr)
            noteCopyTime(event, m_enqueued, awaited);
    }
}

cl_int enqueueCopy(const SnapshotLabel& label, cl_command_queue queue, cl_mem buffer,
                   std::span<const cl_event> waitList, cl_event& event)
{
    auto* memory = static_cast<cl_mem>(label.region.base);
    const auto count = static_cast<cl_uint>(waitList.size());
    // PoCL 3 crashes if it is to copy from such an image.
    const bool viewsBuffer =
        ask<cl_mem_object_type>(loader.clGetMemObjectInfo, memory, CL_MEM_TYPE) == CL_MEM_OBJECT_IMAGE1D_BUFFER;
    if (label.image.empty() || viewsBuffer)
        return loader.clEnqueueCopyBuffer(
            queue, viewsBuffer ? ask<cl_mem>(loader.clGetImageInfo, memory, CL_IMAGE_BUFFER) : memory, buffer,
            label.region.offset, 0, label.region.size, count, waitList.data(), &event);
    const std::array<std::size_t, 3> origin = {};
    const std::array<std::size_t, 3> extent = {label.image[0], label.image[1], label.image[2]};
    return loader.clEnqueueCopyImageToBuffer(queue, memory, buffer, origin.data(), extent.data(), 0, count,
                                             waitList.data(), &event);
}

decltype(&clEnqueueSVMMemcpy) sharedCopyFor(Region::Kind kind, cl_command_queue queue)
{
    auto copy = loader.clEnqueueSVMMemcpy;
    auto* device = ask<cl_device_id>(loader.clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
    if (kind == Region::Kind::Usm ||
        ask<cl_bitfield>(loader.clGetDeviceInfo, device, CL_DEVICE_SVM_CAPABILITIES) == 0) {
        copy = reinterpret_cast<decltype(copy)>(loader.clGetExtensionFunctionAddressForPlatform(
            ask<cl_platform_id>(loader.clGetDeviceInfo, device, CL_DEVICE_PLATFORM),
            kind == Region::Kind::Usm ? "clEnqueueMemcpyINTEL" : "clEnqueueSVMMemcpyARM"));
    }
    return copy;
}

cl_int stateOf(cl_event event)
{
    return ask<cl_int>(loader.clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS);
}

} // namespace cldeck::recorder
