// One variable on the device, of whichever kind.
#pragma once

#include "core/helpers/worker/opencl.h"
#include "core/sanitizer/kernel_argument.h"

namespace cldeck {

/// A stray write that leaves one guard pattern unchanged, as max() may, changes the other.
enum class GuardPattern : std::uint8_t { Usual, Opposite };

/// Each call returns an OpenCL status, and announces itself first. A buffer with guards is a sub-buffer that starts
/// after the first guard. It includes the second, since some devices drop a write beyond the end of a buffer.
class DeviceMemory {
public:
    /// `seed` makes this variable's guards unlike the others', so that copying one guard over another shows too.
    DeviceMemory(const OpenDevice& device, const BufferPlan& plan, const Announce& announce, std::uint64_t seed);
    DeviceMemory(const DeviceMemory&) = delete;
    DeviceMemory& operator=(const DeviceMemory&) = delete;
    ~DeviceMemory();

    /// `parent` is for a sub-buffer. `reused` is null, or what allocationFor() has given for this plan.
    cl_int create(const DeviceMemory* parent, const cl::Buffer& reused = {});
    /// This variable's allocation, if a variable of a later run can take it over. Otherwise null.
    [[nodiscard]] cl::Buffer allocationFor(const BufferPlan& later) const;
    cl_int write(std::string_view bytes);
    cl_int read(const std::function<void(std::string_view)>& receive);
    cl_int copyFrom(DeviceMemory& source);
    cl_int copyPart(DeviceMemory& source, const CopyPart& part);
    [[nodiscard]] sanitizer::KernelArgument asArgument() const;

    cl_int writeGuards(GuardPattern pattern);
    /// The overwritten byte of a guard that is nearest to the variable, counted from the variable's start.
    std::optional<std::int64_t> findOverrun();
    /// The last OpenCL call that was announced.
    [[nodiscard]] const char* call() const { return m_call; }

private:
    void begin(const char* call);
    cl_int createBuffer(const cl::Buffer& reused);
    cl_int createSubBuffer(const cl::Buffer& allocation, cl_mem_flags flags, const cl_buffer_region& region);
    cl_int createImage();
    /// A negative offset lies in the first guard.
    cl_int transfer(bool toDevice, std::int64_t offset, char* bytes, std::uint64_t size);
    /// `guards` holds the guard before the variable, and then the one after it.
    cl_int transferGuards(bool toDevice, Bytes& guards);
    [[nodiscard]] Bytes makeGuards(GuardPattern pattern) const;

    const OpenDevice& m_device;
    const BufferPlan& m_plan;
    const Announce& m_announce;
    std::uint64_t m_seed;
    const char* m_call = "";
    Bytes m_hostMemory;      // For CL_MEM_USE_HOST_PTR. Declared before the objects, so that it outlives them.
    cl::Buffer m_allocation; // The buffer including both guards. Null if there are no guards.
    cl::Buffer m_buffer;
    cl::Memory m_object; // An image or a pipe.
    cl::Sampler m_sampler;
    char* m_svm = nullptr;           // Points just past the first guard.
    sanitizer::SharedRange m_shared; // The allocation that m_svm points into.
    Bytes m_guards;                  // What the guards should hold.
};

} // namespace cldeck
