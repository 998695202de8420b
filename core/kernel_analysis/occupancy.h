// How many of a kernel's waves a compute unit holds at once, and what keeps it from holding more.
#pragma once

#include "core/compiler/resources.h"
#include "core/kernel_analysis/gpu_limits.h"

namespace cldeck {

enum class Limiter : std::uint8_t { None, GroupSize, Registers, ScalarRegisters, LocalMemory };

ResourceName nameOf(Limiter limiter);

/// What one compute unit holds of work-groups of one size.
struct Residency {
    std::uint64_t groupSize = 0;
    std::uint64_t groups = 0; // 0 if not even one fits.
    std::uint64_t waves = 0;
    Limiter limiter = Limiter::None;
};

struct Occupancy {
    GpuLimits::Vendor vendor = GpuLimits::Vendor::Nvidia;
    std::string architecture;
    std::uint64_t lanes = 0;      // Work-items in a wave.
    std::uint64_t mostWaves = 0;  // What a compute unit holds of any kernel.
    std::uint64_t localBytes = 0; // Of one work-group, with its arguments.
    Residency chosen = {};
    bool isBestCase = false;           // No work-group size was given, so `chosen` is best().
    std::vector<Residency> curve = {}; // For each whole number of waves that a work-group may have. Never empty.

    /// From 0 to 1.
    [[nodiscard]] double shareOf(const Residency& residency) const
    {
        return static_cast<double>(residency.waves) / static_cast<double>(mostWaves);
    }
    /// Of the sizes with the most waves, the nearest to the usual 256.
    [[nodiscard]] const Residency& best() const;
};

/// Nothing unless the resources tell the registers. `groupSize` is 0 if it is not known, and `localArguments` is the
/// bytes of local memory that the launch adds to the kernel's own.
std::optional<Occupancy> occupancyOf(const GpuLimits& limits, const KernelResources& kernel,
                                     std::uint64_t groupSize = 0, std::uint64_t localArguments = 0);

/// One sentence, with the share and what limits it.
Message describeOccupancy(const Occupancy& occupancy);

} // namespace cldeck
