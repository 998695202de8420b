#include "core/helpers/recorder/memory_map.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/helpers/recorder/checking.h"
#include "core/helpers/recorder/device_digests.h"
#include "core/helpers/recorder/process.h"

#include <map>
#include <set>

namespace cldeck::recorder {
namespace {

struct Mapping {
    Region region;
    bool writes = false;
};

struct MemoryMap {
    std::mutex mutex;
    std::map<std::uint64_t, std::uint64_t> references; // The reference count of each live cl_mem and context.
    std::map<std::uint64_t, Region> objects;
    std::map<std::uint64_t, Region, std::greater<>> allocations;
    std::multimap<std::uint64_t, Mapping> mappings;                            // By pointer.
    std::map<std::uint64_t, std::map<std::uint64_t, std::uint64_t>> arguments; // By kernel, then by index.
    std::map<std::uint64_t, std::vector<std::uint64_t>> commandBuffers;        // What each one's commands are given.
    std::set<std::uint64_t> unsetEvents;
    bool hasOwnSignals = false; // Whether kernels and the host have other ways to wait for each other than events.

    [[nodiscard]] std::optional<Region> find(std::uint64_t address) const
    {
        if (const auto object = objects.find(address); object != objects.end())
            return object->second;
        const auto around = allocations.lower_bound(address);
        return around != allocations.end() && address - around->first < around->second.size
                   ? std::optional(around->second)
                   : std::nullopt;
    }
};

std::uint64_t argumentOf(const PlainCall& call)
{
    if (call.id != FunctionId::clSetKernelArg)
        return call.at(2);
    std::uint64_t handle = 0;
    if (call.at(2) == sizeof(cl_mem) && call.at(3) != 0)
        std::memcpy(&handle, call.at<const void*>(3), sizeof(cl_mem));
    return handle;
}

/// Whether any of the context's devices has this property set, in these bits.
bool anyDeviceHas(cl_context context, cl_device_info name, std::uint64_t bits)
{
    return std::ranges::any_of(
        askForList<cl_device_id>(loader.clGetContextInfo, context, CL_CONTEXT_DEVICES),
        [=](cl_device_id device) { return (ask<std::uint64_t>(loader.clGetDeviceInfo, device, name) & bits) != 0; });
}

void followCreation(const PlainCall& call, std::uint64_t result)
{
    const ApiFunction& function = apiFunction(call.id);
    // Where the device works in the host's own memory, programs get away without mapping it.
    auto* memory = std::bit_cast<cl_mem>(result);
    const bool isOpen =
        function.result == Meaning::MemoryHandle &&
        (ask<cl_mem_flags>(loader.clGetMemObjectInfo, memory, CL_MEM_FLAGS) & CL_MEM_USE_HOST_PTR) != 0 &&
        anyDeviceHas(ask<cl_context>(loader.clGetMemObjectInfo, memory, CL_MEM_CONTEXT), CL_DEVICE_HOST_UNIFIED_MEMORY,
                     1);
    // The kernels of an FPGA talk through channels.
    const bool signals =
        call.id == FunctionId::clCreatePipe ||
        (function.result == Meaning::ContextHandle && anyDeviceHas(std::bit_cast<cl_context>(result), CL_DEVICE_TYPE,
                                                                   CL_DEVICE_TYPE_ACCELERATOR | CL_DEVICE_TYPE_CUSTOM));
    const Locked<MemoryMap> map;
    map->hasOwnSignals = map->hasOwnSignals || signals;
    map->references[result] = 1;
    if (function.result == Meaning::MemoryHandle && call.id != FunctionId::clCreatePipe)
        map->objects[result] = {.base = memory, .isOpenToHost = isOpen};
}

/// Returns whether the last reference has gone.
bool followReference(std::uint64_t handle, bool retains)
{
    const Locked<MemoryMap> map;
    const auto found = map->references.find(handle);
    if (found == map->references.end())
        return false;
    found->second = retains ? found->second + 1 : found->second - 1;
    if (found->second > 0)
        return false;
    map->references.erase(found);
    map->objects.erase(handle);
    return true;
}

void followAllocation(const PlainCall& call, std::uint64_t result)
{
    const ApiFunction& function = apiFunction(call.id);
    const Locked<MemoryMap> map;
    if (function.allocates() && result != 0) {
        const bool isOpen = call.id == FunctionId::clSVMAlloc ? (call.at(1) & CL_MEM_SVM_FINE_GRAIN_BUFFER) != 0
                                                              : call.id != FunctionId::clDeviceMemAllocINTEL;
        map->allocations[result] = {function.name.ends_with("INTEL") ? Region::Kind::Usm : Region::Kind::Svm,
                                    std::bit_cast<void*>(result), 0, call.at(function.find("size")), isOpen};
        map->hasOwnSignals = map->hasOwnSignals || isOpen;
    } else if (call.id == FunctionId::clEnqueueSVMFree) {
        for (const void* pointer : std::span(call.at<void**>(2), call.at(1)))
            map->allocations.erase(trace::bitsOf(pointer));
    } else if (function.freedPointer() >= 0) {
        map->allocations.erase(call.at(function.freedPointer()));
    }
}

void followMapping(const PlainCall& call, std::uint64_t result)
{
    const bool isShared = call.id == FunctionId::clEnqueueSVMMap;
    const std::uint64_t pointer = isShared ? call.at(3) : result;
    const Locked<MemoryMap> map;
    auto region = map->find(isShared ? pointer : call.at(1));
    if (region && call.id != FunctionId::clEnqueueMapImage) {
        region->offset = isShared ? pointer - trace::bitsOf(region->base) : call.at(4);
        region->size = call.at(isShared ? 4 : 5);
    }
    if (region)
        map->mappings.emplace(pointer, Mapping{*region, call.at(isShared ? 2 : 3) != CL_MAP_READ});
}

void followArguments(const PlainCall& call, std::uint64_t result)
{
    using enum FunctionId;
    constexpr std::uint64_t firstIndirect = 1U << 20U;
    constexpr cl_uint usmPointers = 0x4203;
    const ApiFunction& function = apiFunction(call.id);
    const Locked<MemoryMap> map;
    if (setsArgument(call.id)) {
        map->arguments[call.at(0)][call.at(1)] = argumentOf(call);
    } else if (function.result == Meaning::KernelHandle) {
        map->arguments[result] =
            call.id == clCloneKernel ? map->arguments[call.at(0)] : std::map<std::uint64_t, std::uint64_t>();
    } else if (call.id == clSetKernelExecInfo &&
               (call.at(1) == CL_KERNEL_EXEC_INFO_SVM_PTRS || call.at(1) == usmPointers)) {
        auto& arguments = map->arguments[call.at(0)];
        arguments.erase(arguments.lower_bound(firstIndirect), arguments.end());
        for (std::uint64_t index = 0; index < call.at(2) / sizeof(void*); ++index)
            arguments[firstIndirect + index] = call.at<const std::uint64_t*>(3)[index];
    } else if (call.id == clCreateCommandBufferKHR) {
        map->commandBuffers[result].clear();
    } else if (call.id == clCommandNDRangeKernelKHR) {
        for (const auto& [index, address] : map->arguments[call.at(function.find("kernel"))])
            map->commandBuffers[call.at(0)].push_back(address);
    } else if (function.recordsCommand() && changedBy(function) >= 0) {
        map->commandBuffers[call.at(0)].push_back(call.at(changedBy(function)));
    }
}

} // namespace

int changedBy(const ApiFunction& function)
{
    const auto changed = std::ranges::find_if(function.parameters(), &ApiParameter::isChanged);
    return changed != function.parameters().end() ? function.find(changed->name) : -1;
}

void followMemory(const PlainCall& call, std::uint64_t result)
{
    using enum FunctionId;
    const ApiFunction& function = apiFunction(call.id);
    if (function.result == Meaning::MemoryHandle || function.result == Meaning::ContextHandle) {
        followCreation(call, result);
    } else if (call.id == clRetainMemObject || call.id == clRetainContext || call.id == clReleaseMemObject) {
        followReference(call.at(0), call.id != clReleaseMemObject);
    } else if (call.id == clReleaseContext) {
        if (followReference(call.at(0), false)) {
            forgetContext(call.at<cl_context>(0));
            forgetChecksIn(call.at<cl_context>(0));
        }
    } else if (call.id == clEnqueueMapBuffer || call.id == clEnqueueMapImage || call.id == clEnqueueSVMMap) {
        followMapping(call, result);
    } else if (call.id == clEnqueueUnmapMemObject || call.id == clEnqueueSVMUnmap) {
        const Locked<MemoryMap> map;
        if (const auto mapping = map->mappings.find(call.at(call.id == clEnqueueSVMUnmap ? 1 : 2));
            mapping != map->mappings.end())
            map->mappings.erase(mapping);
    } else if (call.id == clCreateUserEvent) {
        Locked<MemoryMap>()->unsetEvents.insert(result);
    } else if (call.id == clSetUserEventStatus) {
        Locked<MemoryMap>()->unsetEvents.erase(call.at(0));
    } else if (function.result == Meaning::EventHandle || function.result == Meaning::SemaphoreHandle) {
        Locked<MemoryMap>()->hasOwnSignals = true;
    } else if (!setsArgument(call.id) && (function.allocates() || function.freedPointer() >= 0)) {
        followAllocation(call, result);
    } else {
        followArguments(call, result);
    }
}

std::vector<Region> regionsOfLaunch(const PlainCall& call)
{
    const Locked<MemoryMap> map;
    std::vector<Region> regions;
    const auto add = [&](std::uint64_t address) {
        if (const auto region = map->find(address); region && !holds(regions, *region))
            regions.push_back(*region);
    };
    if (isLaunch(call.id)) {
        for (const auto& [index, address] : map->arguments[call.at(1)])
            add(address);
    } else {
        std::ranges::for_each(map->commandBuffers[call.at(2)], add);
    }
    return regions;
}

std::optional<Region> regionAt(std::uint64_t address)
{
    return Locked<MemoryMap>()->find(address);
}

std::vector<Region> sharedAllocations()
{
    const Locked<MemoryMap> map;
    std::vector<Region> regions(map->allocations.size());
    std::ranges::transform(map->allocations, regions.rbegin(), [](const auto& entry) { return entry.second; });
    return regions;
}

std::optional<Region> writtenThroughMap(const PlainCall& unmap)
{
    const Locked<MemoryMap> map;
    const auto [first, end] = map->mappings.equal_range(unmap.at(unmap.id == FunctionId::clEnqueueSVMUnmap ? 1 : 2));
    const auto written = std::find_if(first, end, [](const auto& mapping) { return mapping.second.writes; });
    return written != end ? std::optional(written->second.region) : std::nullopt;
}

bool commandsMayStall()
{
    const Locked<MemoryMap> map;
    return map->hasOwnSignals || !map->unsetEvents.empty();
}

} // namespace cldeck::recorder
