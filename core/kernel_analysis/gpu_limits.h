// What one compute unit of a GPU can hold at once, from its vendor's published limits.
#pragma once

#include "core/model/device.h"

#include <optional>

namespace cldeck {

/// A compute unit is where a work-group lives: NVIDIA's SM, AMD's CU or WGP, Intel's Xe-core. A wave is what it
/// schedules: a warp, a wavefront or a hardware thread.
struct GpuLimits {
    enum class Vendor : std::uint8_t { Nvidia, Amd, Intel };

    Vendor vendor = Vendor::Nvidia;
    std::string architecture;
    std::uint64_t lanes = 0;      // Work-items in a wave, unless the kernel's compiler chose otherwise.
    std::uint64_t schedulers = 0; // Each has a register file of its own.
    std::uint64_t wavesPerScheduler = 0;
    std::uint64_t registers = 0; // In one scheduler's file, counted as a kernel's are, for waves of `lanes`.
    std::uint64_t registerStep = 0;
    std::uint64_t localBytes = 0;
    std::uint64_t localStep = 1;
    std::uint64_t localReserved = 0;            // The driver adds this to every work-group.
    std::vector<std::uint64_t> localSizes = {}; // If not empty, a work-group gets the next of these.
    std::uint64_t groups = 0;                   // With AMD and Intel, only groups that take a barrier count.
    std::uint64_t groupRegisters = 0;           // NVIDIA's limit for one work-group.
    std::uint64_t largestGroup = 1024;
};

/// By a compiler's name for the GPU, such as sm_90, gfx1100 or dg2. Nothing for a name that is not known.
std::optional<GpuLimits> limitsOfArchitecture(std::string_view name);
std::optional<GpuLimits> limitsOfDevice(const Device& device);

} // namespace cldeck
