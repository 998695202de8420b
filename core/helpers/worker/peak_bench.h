// What the measurements of peaks share: the device's sizes, building a kernel, timing it and reading its sums.
#pragma once

#include "core/helpers/worker/opencl.h"

namespace cldeck {

class PeakBench {
public:
    PeakBench(const OpenDevice& on, const Announce& announce, bool briefly);

    const OpenDevice& device;
    /// For a simulator: as little work as still measures something.
    const bool brief;
    const bool isGpu;
    const std::size_t units;

    /// Returns the largest power of two up to `bytes` that leaves the device room.
    [[nodiscard]] std::size_t fittingBufferSize(std::size_t bytes) const;
    [[nodiscard]] Result<cl::Buffer> buffer(std::size_t bytes, cl_mem_flags flags = CL_MEM_READ_WRITE) const;
    [[nodiscard]] Result<cl::Kernel> build(const std::string& source, const char* name) const;
    /// Returns a work-group size that suits the kernel and is a power of two.
    [[nodiscard]] std::size_t groupFor(const cl::Kernel& kernel, std::size_t wanted = 0) const;

    /// Launches the kernel once, and waits for it.
    [[nodiscard]] Result<Sample> launch(const cl::Kernel& kernel, std::size_t items, std::size_t group) const;
    /// The nanoseconds of the quickest of a few launches. A measurement that other load disturbs needs more `patience`.
    [[nodiscard]] Result<double> fastest(const cl::Kernel& kernel, std::size_t items, std::size_t group,
                                         unsigned patience = 1) const;
    /// Fails unless the first `count` uints add up to `expected`, modulo 2^32.
    [[nodiscard]] Result<> verify(const cl::Buffer& sums, std::size_t count, std::uint32_t expected) const;

    /// Announces a call, makes it, and turns its status into a result.
    Result<> call(const char* name, const std::function<cl_int()>& make) const;

private:
    const Announce& m_announce;
};

/// Returns the launch's duration by the device's clock, or nothing if that is implausible.
std::optional<double> deviceNanoseconds(const Sample& sample);
tl::unexpected<Error> wrongResult();

} // namespace cldeck
