#include "core/profiling/count_findings.h"

#include "core/base/units.h"

#include <fmt/format.h>

#include <algorithm>

namespace cldeck {
namespace {

using Kind = PerformanceFinding::Kind;

/// Each rule needs the pattern, and also enough of it to matter beside the rest of the launch's work.
struct CountJudge {
    const LaunchCost& launch;
    const DeviceTraits& device;
    const Roofline& roofline;
    double operations = static_cast<double>(launch.counts.operations);
    std::vector<PerformanceFinding> findings = {};

    void add(Kind kind, const Location& place, Message evidence, Message action)
    {
        constexpr std::ptrdiff_t mostOfKind = 3;
        if (std::ranges::count(findings, kind, &PerformanceFinding::kind) < mostOfKind)
            findings.push_back({kind, launch.coverage.kernel, place, std::move(evidence), std::move(action)});
    }

    void judgeStride(const LineCost& line)
    {
        const LineCounts& counts = line.counts;
        const auto excess = static_cast<double>(counts.sectorBytes) - static_cast<double>(counts.leastSectorBytes);
        // A guess at the shape of a group is one at who the neighbours are.
        if (launch.hasGuessedSize && launch.coverage.local.at(0) < 32)
            return;
        // A GPU does about ten operations in the time that a byte takes.
        if (counts.sectorBytes <= (device.isGpu ? 2 : 4) * counts.leastSectorBytes ||
            2 * excess < static_cast<double>(launch.counts.leastSectorBytes) ||
            excess * (device.isGpu ? 10 : 1) < operations)
            return;
        // In a group this narrow, even consecutive elements may use no more of a sector.
        const double share = coalescingOf(counts).value_or(1);
        if (!launch.coverage.local.empty() &&
            share * static_cast<double>(device.sectorSize) >= static_cast<double>(launch.coverage.local[0]))
            return;
        const std::string used = formatShare(share, 1);
        if (device.isGpu)
            add(Kind::Uncoalesced, line.place,
                Message::tr("%1 neighbouring work-items use only %2 of the %3-byte sectors that they fetch together.")
                    .with(device.lanes, used, device.sectorSize),
                Message::tr(
                    "Let get_global_id(0) choose consecutive elements: swap the indices, change the layout, or go through a tile in local memory."));
        else
            add(Kind::Uncoalesced, line.place,
                Message::tr("A work-group uses only %1 of the %2-byte cache lines that it fetches.")
                    .with(used, device.sectorSize),
                Message::tr(
                    "Let the inner loop or get_global_id(0) choose consecutive elements: swap the indices, or change the layout."));
    }

    void judgeBanks(const LineCost& line)
    {
        const double passes = bankConflictsOf(line.counts).value_or(1);
        // A pass takes about as long as four operations of each lane.
        if (device.banks == 0 || passes < 2 ||
            static_cast<double>((line.counts.passes - line.counts.leastPasses) * device.lanes * 4) < operations)
            return;
        add(Kind::BankConflicts, line.place,
            Message::tr(
                "Neighbouring work-items meet in the %1 banks of local memory, so these accesses take %2× the passes that they need.")
                .with(device.banks, fmt::format("{:.1f}", passes)),
            Message::tr("Pad each row of the local array by one element, or let neighbours use consecutive elements."));
    }

    void judgeAtomics(const LineCost& line)
    {
        const auto& [atomics, addresses, mostOnAddress, mostOfItem, isLocal] = line.contention;
        if (isLocal || mostOnAddress < std::max<std::uint64_t>(1024, 64 * mostOfItem) ||
            mostOnAddress * 4096 < atomics || static_cast<double>(atomics) * 64 < operations ||
            launch.coverage.groupsTotal < 2 || (!device.isGpu && device.computeUnits < 2))
            return;
        add(Kind::AtomicContention, line.place,
            Message::tr(
                "%1 of this line's %2 atomic operations go to one address, and wait for each other. Addresses in all: %3.")
                .with(formatCount(mostOnAddress), formatCount(atomics), formatCount(addresses)),
            Message::tr(
                "Combine the values first: in a private variable, and on a GPU also in local memory. Then add them once."));
    }

    void judgeDivergence(const LineCost& line)
    {
        // Idle lanes cost little while the others wait for memory.
        if (!device.isGpu || 2 * line.idleOperations < operations ||
            line.idleOperations < 8 * static_cast<double>(launch.counts.globalBytes))
            return;
        add(Kind::Divergence, line.place,
            Message::tr(
                "Sub-groups of %1 work-items diverge at %2 of their visits, which leaves lanes idle for %3 of the launch's operations.")
                .with(device.lanes, formatShare(divergenceOf(line.counts).value_or(0), 1),
                      formatShare(line.idleOperations, line.idleOperations + operations)),
            Message::tr("Arrange the work so that neighbouring work-items take the same way, and loop equally often."));
    }

    void judgeDoubles(const LineCost& line)
    {
        if (static_cast<double>(line.promotedFlops) * 20 < operations ||
            line.promotedFlops * 4 < launch.counts.globalBytes || line.promotedFlops == 0)
            return;
        add(Kind::AccidentalDouble, line.place,
            Message::tr(
                "A double constant makes %1 of the launch's flops run in double, on operands and for a result that are not double.")
                .with(formatShare(static_cast<double>(line.promotedFlops), static_cast<double>(launch.counts.flops))),
            Message::tr(
                "Write the constants as floats, such as 0.1f and M_PI_F, or build with -cl-single-precision-constant."));
    }

    void judgeSize(double nanoseconds)
    {
        // A launch that is hardly longer than its latency has nothing to gain.
        if (launch.hasGuessedSize || launch.coverage.groupsTotal * 2 > device.computeUnits ||
            nanoseconds < (device.isGpu ? 50e3 : 500e3))
            return;
        add(Kind::SmallLaunch, launch.place,
            Message::tr("The launch takes %1, and has work-groups for only %2 of the %3 compute units.")
                .with(formatDuration(nanoseconds), launch.coverage.groupsTotal, device.computeUnits),
            Message::tr(
                "Split the work among more work-groups: give each work-item less, or make the groups smaller."));
    }

    void judgeRoofs(double nanoseconds)
    {
        // Well above a roof, the compiler or a cache has saved work that the source asks for.
        const auto isAt = [](double rate, double roof) { return roof > 0 && rate >= 0.7 * roof && rate <= 1.3 * roof; };
        const double gflops = launch.flops() / nanoseconds;
        const double gbps = launch.globalBytes() / nanoseconds;
        // A GPU's driver may report only its first-level caches.
        const auto data = static_cast<double>(launch.bufferBytes);
        const bool streams = std::min(data, launch.globalBytes()) >=
                                 static_cast<double>(std::max(2 * device.cacheBytes, 128 * mebibyte)) &&
                             launch.globalBytes() <= 2 * data;
        if (isAt(gflops, roofline.gflops))
            add(Kind::AtRoof, launch.place,
                Message::tr("The launch does %1, which is %2 of the measured fp32 peak.")
                    .with(formatRate(gflops * 1e9, "FLOP"), formatShare(gflops, roofline.gflops)),
                Message::tr("Tuning can gain little. Look for a method with fewer operations."));
        else if (streams && isAt(gbps, roofline.gbps))
            add(Kind::AtRoof, launch.place,
                Message::tr(
                    "The launch streams more data than the caches hold at %1, which is %2 of the measured bandwidth.")
                    .with(formatRate(gbps * 1e9, "B"), formatShare(gbps, roofline.gbps)),
                Message::tr(
                    "Tuning can gain little. Move fewer bytes: use smaller types, or fuse it with the next kernel."));
    }
};

} // namespace

std::vector<PerformanceFinding> findingsOfCounts(const LaunchCost& launch, const DeviceTraits& device,
                                                 const Roofline& roofline)
{
    CountJudge judge{launch, device, roofline};
    if (launch.coverage.failure)
        return {};
    for (const LineCost& line : launch.lines) {
        if (device.hasPatterns) {
            judge.judgeStride(line);
            judge.judgeBanks(line);
        }
        judge.judgeAtomics(line);
        judge.judgeDivergence(line);
        judge.judgeDoubles(line);
    }
    if (launch.nanoseconds) {
        judge.judgeSize(*launch.nanoseconds);
        judge.judgeRoofs(*launch.nanoseconds);
    }
    return std::move(judge.findings);
}

std::string_view nameOf(Kind kind)
{
    constexpr std::array names = {"not-vectorized", "uncoalesced", "bank-conflicts", "atomic-contention", "divergence",
                                  "low-occupancy",  "spills",      "small-launch",   "accidental-double", "at-roof"};
    return names.at(static_cast<std::size_t>(kind));
}

Message titleOf(Kind kind)
{
    const std::array titles = {Message::tr("Not vectorized"),
                               Message::tr("Strided access"),
                               Message::tr("Bank conflicts"),
                               Message::tr("Contended atomics"),
                               Message::tr("Divergence"),
                               Message::tr("Low occupancy"),
                               Message::tr("Register spills"),
                               Message::tr("Too small a launch"),
                               Message::tr("Double arithmetic by accident"),
                               Message::tr("At a roof already")};
    return titles.at(static_cast<std::size_t>(kind));
}

} // namespace cldeck
