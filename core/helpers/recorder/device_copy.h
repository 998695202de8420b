// Enqueues the copy of some memory to the host, without waiting for anything.
#pragma once

#include "core/helpers/recorder/contents.h"

#include <memory>
#include <span>

namespace cldeck::recorder {

class DeviceCopy {
public:
    explicit DeviceCopy(SnapshotLabel label) : m_label(std::move(label)) {}
    DeviceCopy(const DeviceCopy&) = delete;
    DeviceCopy& operator=(const DeviceCopy&) = delete;
    ~DeviceCopy();

    [[nodiscard]] const SnapshotLabel& label() const { return m_label; }
    /// Returns false if the driver refuses the copy, or host memory runs out.
    bool enqueue(cl_command_queue queue, std::span<const cl_event> waitList);

    /// Once this event is complete, the source memory may change again.
    [[nodiscard]] cl_event taken() const { return m_taken; }
    /// Once this event is complete, bytes() holds the copy.
    [[nodiscard]] cl_event arrived() const { return m_arrived != nullptr ? m_arrived : m_taken; }
    [[nodiscard]] const char* bytes() const { return m_bytes.get(); }

    /// Notes the completed copy's time on the device as the recorder's.
    void noteTimes(bool awaited) const;

private:
    cl_int copyObject(cl_command_queue queue, cl_uint count, const cl_event* events);

    SnapshotLabel m_label;
    std::unique_ptr<char, void (*)(void*)> m_bytes{nullptr, std::free};
    std::uint64_t m_enqueued = 0; // In ticks.
    cl_event m_taken = nullptr;
    cl_event m_arrived = nullptr;
};

/// Copies a region of a buffer, or the pixels of an image, to the start of another buffer.
cl_int enqueueCopy(const SnapshotLabel& label, cl_command_queue queue, cl_mem buffer,
                   std::span<const cl_event> waitList, cl_event& event);

/// The function that copies shared memory of this kind to the host, or null.
decltype(&clEnqueueSVMMemcpy) sharedCopyFor(Region::Kind kind, cl_command_queue queue);

/// Returns the execution status: CL_COMPLETE, a negative error code, or a larger value while pending.
cl_int stateOf(cl_event event);

} // namespace cldeck::recorder
