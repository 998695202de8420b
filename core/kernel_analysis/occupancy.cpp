#include "core/kernel_analysis/occupancy.h"

#include "core/base/units.h"

#include <algorithm>
#include <limits>

namespace cldeck {
namespace {

constexpr std::uint64_t anyNumber = std::numeric_limits<std::uint64_t>::max();

std::uint64_t roundedUp(std::uint64_t amount, std::uint64_t step)
{
    return (amount + step - 1) / step * step;
}

std::uint64_t groupsByRegisters(const GpuLimits& limits, std::uint64_t registers, std::uint64_t waves)
{
    const std::uint64_t taken = roundedUp(std::max<std::uint64_t>(registers, 1), limits.registerStep);
    // NVIDIA checks a launch as if each of four schedulers got the same number of warps.
    if (limits.groupRegisters > 0 && taken * limits.lanes * roundedUp(waves, 4) > limits.groupRegisters)
        return 0;
    return limits.registers / taken * limits.schedulers / waves;
}

/// Only GCN and CDNA can run out of scalar registers.
std::uint64_t groupsByScalarRegisters(const GpuLimits& limits, std::uint64_t registers, std::uint64_t waves)
{
    constexpr std::uint64_t file = 800;
    const bool canRunOut = limits.vendor == GpuLimits::Vendor::Amd && limits.wavesPerScheduler <= 10;
    return canRunOut && registers > 0 ? file / registers * limits.schedulers / waves : anyNumber;
}

std::uint64_t groupsByLocalMemory(const GpuLimits& limits, std::uint64_t bytes)
{
    std::uint64_t taken = roundedUp(bytes + limits.localReserved, limits.localStep);
    if (taken == 0)
        return anyNumber;
    if (!limits.localSizes.empty()) {
        const auto next = std::ranges::lower_bound(limits.localSizes, taken);
        taken = next == limits.localSizes.end() ? anyNumber : *next;
    }
    return limits.localBytes / taken;
}

Residency residencyOf(const GpuLimits& limits, const KernelResources& kernel, const Occupancy& occupancy,
                      std::uint64_t groupSize)
{
    using enum GpuLimits::Vendor;
    const std::uint64_t waves = roundedUp(groupSize, occupancy.lanes) / occupancy.lanes;
    const bool takesSlot = limits.vendor == Nvidia || (limits.vendor == Amd && waves > 1) ||
                           (limits.vendor == Intel && kernel.amountOf(Resource::Barriers) > 0);
    // Of bounds that are equal the first is named, since relieving a later one alone would gain nothing.
    const auto bounds = std::to_array<std::pair<Limiter, std::uint64_t>>(
        {{Limiter::GroupSize, std::min(occupancy.mostWaves / waves, takesSlot ? limits.groups : anyNumber)},
         {Limiter::Registers, groupsByRegisters(limits, kernel.amountOf(Resource::Registers), waves)},
         {Limiter::ScalarRegisters, groupsByScalarRegisters(limits, kernel.amountOf(Resource::ScalarRegisters), waves)},
         {Limiter::LocalMemory, groupsByLocalMemory(limits, occupancy.localBytes)}});
    const auto [limiter, groups] = std::ranges::min(bounds, {}, &std::pair<Limiter, std::uint64_t>::second);
    return {groupSize, groups, groups * waves, groups * waves == occupancy.mostWaves ? Limiter::None : limiter};
}

} // namespace

ResourceName nameOf(Limiter limiter)
{
    return std::to_array<ResourceName>({{"none", Message::tr("Nothing")},
                                        {"work_group_size", Message::tr("Work-group size")},
                                        nameOf(Resource::Registers),
                                        nameOf(Resource::ScalarRegisters),
                                        {"local_memory", Message::tr("Local memory")}})
        .at(static_cast<std::size_t>(limiter));
}

const Residency& Occupancy::best() const
{
    return *std::ranges::max_element(curve, {}, [](const Residency& one) {
        return std::pair(one.waves, -std::abs(static_cast<std::int64_t>(one.groupSize) - 256));
    });
}

std::optional<Occupancy> occupancyOf(const GpuLimits& limits, const KernelResources& kernel, std::uint64_t groupSize,
                                     std::uint64_t localArguments)
{
    const std::uint64_t width = kernel.amountOf(Resource::VectorWidth);
    if (!kernel.amounts.contains(Resource::Registers) || (limits.vendor == GpuLimits::Vendor::Intel && width == 0))
        return std::nullopt;
    Occupancy occupancy{limits.vendor, limits.architecture, width > 0 ? width : limits.lanes,
                        limits.schedulers * limits.wavesPerScheduler,
                        kernel.amountOf(Resource::LocalBytes) + localArguments};
    GpuLimits forKernel = limits;
    if (limits.vendor == GpuLimits::Vendor::Amd && occupancy.lanes == 2 * limits.lanes) {
        // RDNA's register file holds half as many registers of 64 lanes.
        forKernel.registers /= 2;
        forKernel.registerStep /= 2;
    }
    // NVIDIA reports a limit of 256 for kernels that run with 1024.
    const std::uint64_t reported =
        limits.vendor == GpuLimits::Vendor::Nvidia ? 0 : kernel.amountOf(Resource::WorkGroup);
    const std::uint64_t largest = std::min(limits.largestGroup, reported > 0 ? reported : anyNumber);
    for (std::uint64_t size = occupancy.lanes; size <= largest || occupancy.curve.empty(); size += occupancy.lanes)
        occupancy.curve.push_back(residencyOf(forKernel, kernel, occupancy, size));
    occupancy.isBestCase = groupSize == 0;
    occupancy.chosen = groupSize == 0 ? occupancy.best() : residencyOf(forKernel, kernel, occupancy, groupSize);
    return occupancy;
}

Message describeOccupancy(const Occupancy& occupancy)
{
    const Residency& chosen = occupancy.chosen;
    const Message sentence = occupancy.isBestCase
                                 ? Message::tr("Occupancy on %1 is at best %2, with work-groups of %3: %4 of %5 waves.")
                                 : Message::tr("Occupancy on %1 is %2 with work-groups of %3: %4 of %5 waves.");
    return joined(sentence.with(occupancy.architecture, formatShare(occupancy.shareOf(chosen), 1), chosen.groupSize,
                                chosen.waves, occupancy.mostWaves),
                  " ",
                  chosen.limiter == Limiter::None ? Message()
                                                  : Message::tr("Limited by: %1.").with(nameOf(chosen.limiter).label));
}

} // namespace cldeck
