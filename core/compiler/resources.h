// What each kernel takes of a device, as far as its compiler tells.
#pragma once

#include "core/model/program.h"

#include <map>

namespace cldeck {

enum class Resource : std::uint8_t {
    WorkGroup,
    PrivateBytes,
    LocalBytes,
    Registers,
    ScalarRegisters,
    SpillBytes,
    SpilledRegisters,
    Occupancy,
    VectorWidth
};

struct ResourceName {
    const char* key; // In JSON.
    Message label;
};
ResourceName nameOf(Resource resource);

struct KernelResources {
    std::string name;
    std::map<Resource, std::uint64_t> amounts = {};
};

/// From the driver's answers, and from the logs of NVIDIA and Intel.
std::vector<KernelResources> resourcesOf(const std::vector<Kernel>& kernels, std::string_view log);
/// From the comments in LLVM's assembly for AMD.
std::vector<KernelResources> resourcesInAmdgcn(std::string_view assembly);

} // namespace cldeck
