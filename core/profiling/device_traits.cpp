#include "core/profiling/device_traits.h"

#include <algorithm>

namespace cldeck {

DeviceTraits traitsOf(const Device& device, const Kernel* kernel)
{
    constexpr std::uint64_t intel = 0x8086;
    const Properties& facts = device.properties;
    const std::uint64_t warp = facts.number("CL_DEVICE_WARP_SIZE_NV");
    const std::uint64_t line = facts.number("CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE");
    DeviceTraits traits{device.isGpu(),
                        32,
                        32,
                        32,
                        std::max<std::uint64_t>(facts.number("CL_DEVICE_MAX_COMPUTE_UNITS"), 1),
                        facts.number("CL_DEVICE_GLOBAL_MEM_CACHE_SIZE")};
    // NVIDIA's cache lines have 128 bytes, but are filled by sectors.
    if (device.isSimulator() || (traits.isGpu && warp > 0))
        return traits;
    const std::uint64_t wavefront = facts.number("CL_DEVICE_WAVEFRONT_WIDTH_AMD");
    const std::uint64_t multiple = kernel != nullptr ? kernel->preferredMultiple : 1;
    traits.lanes = std::clamp<std::uint64_t>(!traits.isGpu   ? facts.number("CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT")
                                             : wavefront > 0 ? wavefront
                                                             : multiple,
                                             1, 128);
    traits.sectorSize = line >= 16 && line <= 256 ? line : 64;
    traits.banks = facts.number("CL_DEVICE_VENDOR_ID") == intel ? 16 : facts.number("CL_DEVICE_LOCAL_MEM_BANKS_AMD");
    if (!traits.isGpu || facts.text("CL_DEVICE_LOCAL_MEM_TYPE") != "CL_LOCAL" || traits.banks > 128)
        traits.banks = 0;
    return traits;
}

} // namespace cldeck
