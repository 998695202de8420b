// Device information that is queried only on request, because it needs a context or a build.
#pragma once

#include <cstdint>
#include <vector>

namespace cldeck {

/// The numbers are OpenCL's constants.
struct OfferedFormat {
    enum class Access : std::uint8_t { Read, Write, Both }; // Both: in one kernel.

    std::uint32_t imageType = 0;
    std::uint32_t order = 0;
    std::uint32_t channelType = 0;
    Access access = Access::Read;
};

struct DeviceExtras {
    std::vector<OfferedFormat> imageFormats;
    std::uint64_t preferredGroupMultiple = 0; // For a trivial kernel; 0 if none could be built.
};

} // namespace cldeck
