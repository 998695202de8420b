// The findings that follow from a kernel's analysis: loops that are not vectorized, low occupancy and spills.
#include "core/base/lookup.h"
#include "core/base/units.h"
#include "core/kernel_analysis/kernel_analysis.h"

#include <algorithm>
#include <numeric>

namespace cldeck {
namespace {

std::optional<PerformanceFinding> findScalarLoop(const AnalysedLoop& loop, std::span<const Location> hotLines)
{
    const auto hot = std::ranges::find_if(hotLines, [&loop](const Location& line) {
        return line.file == loop.place.file && holds(loop.scalarLines, line.line);
    });
    if (hot == hotLines.end())
        return std::nullopt;
    return PerformanceFinding{
        PerformanceFinding::Kind::NotVectorized,
        {},
        *hot,
        Message::tr(
            "The loop that starts at line %1 was not vectorized: the driver's code computes one number at a time.")
            .with(loop.place.line),
        Message::tr(
            "Let each work-item compute several neighboring results with a vector type, such as float16 with vload16 and vstore16.")};
}

Message remedyFor(const Occupancy& occupancy, const KernelResources& resources)
{
    const Residency& chosen = occupancy.chosen;
    const Residency& best = occupancy.best();
    if (best.groups * best.groupSize >= 2 * chosen.groups * chosen.groupSize && chosen.limiter != Limiter::LocalMemory)
        return Message::tr("Try work-groups of %1, which reach %2.")
            .with(best.groupSize, formatShare(occupancy.shareOf(best), 1));
    if (chosen.limiter == Limiter::LocalMemory)
        return Message::tr("Take less local memory than %1 for each work-group, or share it among more work-items.")
            .with(formatBytes(occupancy.localBytes));
    return Message::
        tr("Keep fewer values alive than the %1 registers hold now: unroll less, or give each work-item less to do.")
            .with(resources.amountOf(chosen.limiter == Limiter::ScalarRegisters ? Resource::ScalarRegisters
                                                                                : Resource::Registers));
}

std::optional<PerformanceFinding> findLowOccupancy(const KernelAnalysis& analysis, const LaunchPlan& launch)
{
    if (!analysis.occupancy)
        return std::nullopt;
    const Occupancy& occupancy = *analysis.occupancy;
    const Residency& chosen = occupancy.chosen;
    const std::uint64_t resident = chosen.groups * chosen.groupSize;
    const std::uint64_t room = occupancy.mostWaves * occupancy.lanes;
    // Well-tuned kernels trade waves for registers down to a quarter, so that alone is no finding.
    const bool isLow = chosen.limiter == Limiter::Registers ? 4 * resident < room : 4 * resident <= room;
    // More room is of no use to a launch that fits on the device as it is.
    const std::uint64_t items =
        std::accumulate(launch.global.begin(), launch.global.end(), std::uint64_t{1}, std::multiplies());
    if (!isLow || resident == 0 || items < 2 * resident * analysis.computeUnits)
        return std::nullopt;
    const Message evidence =
        joined(describeOccupancy(occupancy), " ",
               Message::tr("A compute unit holds %1 work-items, and has room for %2.").with(resident, room));
    return PerformanceFinding{
        PerformanceFinding::Kind::LowOccupancy, {}, analysis.place, evidence, remedyFor(occupancy, analysis.resources)};
}

std::optional<PerformanceFinding> findSpills(const KernelAnalysis& analysis)
{
    // A few spilled values are rarely in a hot loop, and printf and the trigonometric functions have small frames.
    constexpr std::uint64_t fewBytes = 32;
    constexpr std::uint64_t smallFrame = 128;
    if (!analysis.occupancy)
        return std::nullopt;
    const KernelResources& resources = analysis.resources;
    const std::uint64_t spilled =
        std::max(resources.amountOf(Resource::SpillBytes), 4 * resources.amountOf(Resource::SpilledRegisters));
    if (spilled > fewBytes) {
        const Message amount = resources.amountOf(Resource::SpillBytes) > 0
                                   ? formatBytes(resources.amountOf(Resource::SpillBytes))
                                   : Message::tr("%1 {register|registers}", nullptr, spilled / 4);
        return PerformanceFinding{
            PerformanceFinding::Kind::Spills,
            {},
            analysis.place,
            Message::tr("The compiler ran out of registers at %1, and spilled %2 to memory.")
                .with(resources.amountOf(Resource::Registers), amount),
            Message::tr(
                "Keep fewer values alive at once: shorten private arrays, unroll less, or split the work into passes. Raise any limit on registers that the options set.")};
    }
    // Intel's compilers report private memory for a work-item or for a whole thread, and do not always say which.
    const std::uint64_t frame = resources.amountOf(Resource::PrivateBytes);
    if (frame < smallFrame || analysis.occupancy->vendor == GpuLimits::Vendor::Intel)
        return std::nullopt;
    return PerformanceFinding{
        PerformanceFinding::Kind::Spills,
        {},
        analysis.place,
        Message::tr("Each work-item keeps %1 of private data in memory rather than in registers.")
            .with(formatBytes(frame)),
        Message::tr(
            "Keep private arrays short, and index them only with constants or the counters of unrolled loops.")};
}

} // namespace

std::vector<PerformanceFinding> findingsOf(const KernelAnalysis& analysis, const LaunchPlan& launch,
                                           std::span<const Location> hotLines)
{
    std::vector<PerformanceFinding> findings;
    const auto keep = [&](std::optional<PerformanceFinding> finding) {
        if (finding)
            findings.emplace_back(std::move(*finding)).kernel = launch.kernel;
    };
    for (const AnalysedLoop& loop : analysis.loops)
        keep(findScalarLoop(loop, hotLines));
    keep(findSpills(analysis));
    keep(findLowOccupancy(analysis, launch));
    return findings;
}

} // namespace cldeck
