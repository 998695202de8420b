// One variable on the device, of whichever kind.
#pragma once

#include "core/driver/opencl.h"

namespace cldeck {

/// Each call returns an OpenCL status, and announces itself first.
class DeviceMemory {
public:
    /// `seed` makes its guard unlike the others, so that copying one guard over another shows too.
    DeviceMemory(const OpenDevice& device, const BufferPlan& plan, const Announce& announce, std::uint64_t seed);
    DeviceMemory(const DeviceMemory&) = delete;
    DeviceMemory& operator=(const DeviceMemory&) = delete;
    ~DeviceMemory();

    /// `parent` is for a sub-buffer.
    cl_int create(const DeviceMemory* parent);
    cl_int write(std::string_view bytes);
    cl_int read(const std::function<void(std::string_view)>& receive);
    cl_int copyFrom(DeviceMemory& source);
    cl_int copyPart(DeviceMemory& source, const CopyPart& part);
    cl_int setAsArgument(cl::Kernel& kernel, cl_uint index) const;

    /// How far behind the end the first byte lies that was overwritten, if one was.
    std::optional<std::uint64_t> findOverrun();
    /// The last that was announced.
    [[nodiscard]] const char* call() const { return m_call; }

private:
    void begin(const char* call);
    cl_int createImage();
    cl_int transfer(bool toDevice, std::uint64_t offset, char* bytes, std::uint64_t size);
    [[nodiscard]] Bytes guardPattern() const;

    const OpenDevice& m_device;
    const BufferPlan& m_plan;
    const Announce& m_announce;
    std::uint64_t m_seed;
    const char* m_call = "";
    Bytes m_hostMemory; // For CL_MEM_USE_HOST_PTR. Before the objects, so that it outlives them.
    cl::Buffer m_buffer;
    cl::Memory m_object; // An image or a pipe.
    cl::Sampler m_sampler;
    void* m_svm = nullptr;
};

} // namespace cldeck
