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

    /// `bytes`, or the largest power of two below it that leaves the device room.
    [[nodiscard]] std::size_t affordable(std::size_t bytes) const;
    [[nodiscard]] Result<cl::Buffer> buffer(std::size_t bytes, cl_mem_flags flags = CL_MEM_READ_WRITE) const;
    [[nodiscard]] Result<cl::Kernel> build(const std::string& source, const char* name) const;
    /// A power of two that suits the kernel.
    [[nodiscard]] std::size_t groupFor(const cl::Kernel& kernel, std::size_t wanted = 0) const;

    /// One launch, waited for.
    [[nodiscard]] Result<Sample> launch(const cl::Kernel& kernel, std::size_t items, std::size_t group) const;
    /// The nanoseconds of the quickest of a few launches. What others can disturb needs more `patience`.
    [[nodiscard]] Result<double> fastest(const cl::Kernel& kernel, std::size_t items, std::size_t group,
                                         unsigned patience = 1) const;
    /// Fails unless the first so many uints add up to this, modulo 2^32.
    [[nodiscard]] Result<> verify(const cl::Buffer& sums, std::size_t count, std::uint32_t expected) const;

    /// Announces a call, makes it, and turns its status into a result.
    Result<> call(const char* name, const std::function<cl_int()>& make) const;

private:
    const Announce& m_announce;
};

/// By the device's clock, if that can be true; else nothing.
std::optional<double> deviceNanoseconds(const Sample& sample);
tl::unexpected<Error> wrongResult();

} // namespace cldeck
