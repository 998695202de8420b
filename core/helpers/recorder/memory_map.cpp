#include "core/helpers/recorder/memory_map.h"

#include "core/base/lookup.h"
#include "core/helpers/recorder/process.h"

#include <map>

namespace cldeck::recorder {
namespace {

struct MemoryMap {
    std::mutex mutex;
    std::map<std::uint64_t, std::uint64_t> references; // The reference count of each live cl_mem.
    std::map<std::uint64_t, Region, std::greater<>> allocations;
    std::map<std::uint64_t, std::map<std::uint64_t, std::uint64_t>> arguments; // By kernel, then by index.

    std::map<std::uint64_t, std::vector<std::uint64_t>> commandBuffers; // What each one's commands are given.

    /// Adds the object with this handle, or the allocation that contains this address.
    void addRegion(std::vector<Region>& regions, std::uint64_t address) const
    {
        Region region{.base = std::bit_cast<void*>(address)};
        if (!references.contains(address)) {
            const auto around = allocations.lower_bound(address);
            if (around == allocations.end() || address - around->first >= around->second.size)
                return;
            region = around->second;
        }
        if (!holds(regions, region))
            regions.push_back(region);
    }
};

/// The position of the memory that the function's command changes, or -1.
int changedBy(const ApiFunction& function)
{
    const auto changed = std::ranges::find_if(function.parameters(), &ApiParameter::isChanged);
    return changed != function.parameters().end() ? function.find(changed->name) : -1;
}

std::uint64_t argumentOf(const PlainCall& call)
{
    if (call.id != FunctionId::clSetKernelArg)
        return call.at(2);
    std::uint64_t handle = 0;
    if (call.at(2) == sizeof(cl_mem) && call.at(3) != 0)
        std::memcpy(&handle, call.at<const void*>(3), sizeof(cl_mem));
    return handle;
}

} // namespace

void followMemory(const PlainCall& call, std::uint64_t result)
{
    using enum FunctionId;
    const ApiFunction& function = apiFunction(call.id);
    const Locked<MemoryMap> map;
    if (setsArgument(call.id)) {
        map->arguments[call.at(0)][call.at(1)] = argumentOf(call);
    } else if (function.result == Meaning::KernelHandle) {
        map->arguments[result] =
            call.id == clCloneKernel ? map->arguments[call.at(0)] : std::map<std::uint64_t, std::uint64_t>();
    } else if (function.result == Meaning::MemoryHandle && call.id != clCreatePipe) {
        map->references[result] = 1;
    } else if (call.id == clRetainMemObject || call.id == clReleaseMemObject) {
        const auto found = map->references.find(call.at(0));
        if (found == map->references.end())
            return;
        found->second = call.id == clRetainMemObject ? found->second + 1 : found->second - 1;
        if (found->second == 0)
            map->references.erase(found);
    } else if (call.id == clCreateCommandBufferKHR) {
        map->commandBuffers[result].clear();
    } else if (call.id == clCommandNDRangeKernelKHR) {
        for (const auto& [index, address] : map->arguments[call.at(function.find("kernel"))])
            map->commandBuffers[call.at(0)].push_back(address);
    } else if (function.recordsCommand() && changedBy(function) >= 0) {
        map->commandBuffers[call.at(0)].push_back(call.at(changedBy(function)));
    } else if (function.allocates() && result != 0) {
        map->allocations[result] = {function.name.ends_with("INTEL") ? Region::Kind::Usm : Region::Kind::Svm,
                                    std::bit_cast<void*>(result), 0, call.at(function.find("size"))};
    } else if (call.id == clEnqueueSVMFree) {
        for (const void* pointer : std::span(call.at<void**>(2), call.at(1)))
            map->allocations.erase(trace::bitsOf(pointer));
    } else if (function.freedPointer() >= 0) {
        map->allocations.erase(call.at(function.freedPointer()));
    }
}

std::vector<Region> regionsOf(const PlainCall& call)
{
    const ApiFunction& function = apiFunction(call.id);
    const Locked<MemoryMap> map;
    std::vector<Region> regions;
    if (isLaunch(call.id)) {
        for (const auto& [index, address] : map->arguments[call.at(1)])
            map->addRegion(regions, address);
        return regions;
    }
    if (call.id == FunctionId::clEnqueueCommandBufferKHR) {
        for (const std::uint64_t address : map->commandBuffers[call.at(function.find("command_buffer"))])
            map->addRegion(regions, address);
    }
    if (changedBy(function) < 0)
        return regions;
    const std::uint64_t address = call.at(changedBy(function));
    map->addRegion(regions, address);
    if (const int size = function.find("size"); size >= 0 && !regions.empty()) {
        const int offset = std::max(function.find("offset"), function.find("dst_offset"));
        regions.front().offset = offset >= 0 ? call.at(offset) : address - trace::bitsOf(regions.front().base);
        regions.front().size = call.at(size);
    }
    return regions;
}

} // namespace cldeck::recorder
