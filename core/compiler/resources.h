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
    Barriers,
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

    /// 0 for what was not reported.
    [[nodiscard]] std::uint64_t amountOf(Resource resource) const
    {
        return amounts.contains(resource) ? amounts.at(resource) : 0;
    }
};

/// Adds what NVIDIA's and Intel's build logs tell of these kernels.
void noteResourcesInLog(std::vector<KernelResources>& all, std::string_view log);
/// Collects resource usage from the driver's kernel queries, and from NVIDIA's and Intel's build logs.
std::vector<KernelResources> resourcesOf(const std::vector<Kernel>& kernels, std::string_view log);
/// Reads resource usage from the comments in LLVM's assembly for AMD.
std::vector<KernelResources> resourcesInAmdgcn(std::string_view assembly);
/// Reads the entry functions' resource usage from what `ptxas -v` prints.
std::vector<KernelResources> resourcesInPtxasLog(std::string_view log);
/// Reads resource usage from the metadata of AMD's code object or Intel's zebin. Empty for any other binary.
std::vector<KernelResources> resourcesInBinary(std::string_view binary);
/// What `more` tells of a kernel that `kernels` has replaces what was known.
void updateResources(std::vector<KernelResources>& kernels, const std::vector<KernelResources>& more);

} // namespace cldeck
