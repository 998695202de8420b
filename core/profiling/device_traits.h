// The facts about a device by which its counts are judged.
#pragma once

#include "core/model/device.h"

namespace cldeck {

struct DeviceTraits {
    /// A GPU's sub-group makes its accesses together. A CPU runs a group on one core, through that core's caches.
    bool isGpu = false;
    std::uint64_t lanes = 1;      // The work-items of a sub-group, or of a CPU's vector.
    std::uint64_t sectorSize = 0; // The least that is fetched from global memory.
    std::uint64_t banks = 0;      // Of local memory; 0 unless it is real and its banks are known.
    std::uint64_t computeUnits = 1;
    std::uint64_t cacheBytes = 0;
    bool hasPatterns = true; // Whether the access patterns were counted for such sub-groups, sectors and banks.
};

/// A simulator is taken for a GPU with warps of 32. `kernel` may be null.
DeviceTraits traitsOf(const Device& device, const Kernel* kernel);

} // namespace cldeck
