// The device resources that each kernel uses, as far as its compiler reports them.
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

/// Collects resource usage from the driver's kernel queries, and from NVIDIA's and Intel's build logs.
std::vector<KernelResources> resourcesOf(const std::vector<Kernel>& kernels, std::string_view log);
/// Reads resource usage from the comments in LLVM's assembly for AMD.
std::vector<KernelResources> resourcesInAmdgcn(std::string_view assembly);

} // namespace cldeck
