#include "core/kernel_debug/line_profile.h"

#include "core/devices/measure.h"
#include "core/run/failure_reasons.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

std::optional<double> ratioOf(std::uint64_t part, std::uint64_t whole)
{
    return whole > 0 ? std::optional(static_cast<double>(part) / static_cast<double>(whole)) : std::nullopt;
}

double scaleOf(const Coverage& coverage)
{
    return ratioOf(coverage.groupsTotal, coverage.groupsRun).value_or(0);
}

Result<std::vector<Timing>> timeOnDevice(const SimulationInput& input, const Supervision& supervision)
{
    if (input.device.isSimulator())
        return badInput(Message::tr("The chosen device is a simulator too."));
    Session session(input.device);
    CLDECK_TRY(const RunResult run,
               buildAndMeasure(session, input.project, input.overlay, {supervision.stop, supervision.timeout}));
    if (!run.finding.empty())
        return fail(Fault::Code, run.finding);
    return run.timings;
}

/// The likeliest reason for a launch to stay far below its roofline.
Message suspectIn(const sim::Counts& counts)
{
    if (const double used = coalescingOf(counts).value_or(1); used < 0.6)
        return Message::tr("Neighbouring work-items use only %1 of the global memory that they fetch.")
            .with(formatShare(used, 1));
    if (const double passes = bankConflictsOf(counts).value_or(1); passes > 1.5)
        return Message::tr("Bank conflicts make local memory %1× slower.").with(fmt::format("{:.1f}", passes));
    if (const double split = divergenceOf(counts).value_or(0); split > 0.25)
        return Message::tr("Neighbouring work-items diverge at %1 of the branches.").with(formatShare(split, 1));
    return Message::tr("Look at latency, barriers, the size of the launch, and work on integers.");
}

} // namespace

double LaunchCost::flops() const
{
    return static_cast<double>(counts.flops) * scaleOf(coverage);
}

double LaunchCost::globalBytes() const
{
    return static_cast<double>(counts.globalBytes) * scaleOf(coverage);
}

Roofline rooflineOf(const Peaks& peaks)
{
    const auto valueOf = [&peaks](Peak peak) { return peaks.contains(peak) ? peaks.at(peak).value_or(0) : 0; };
    const Roofline roofline{valueOf(Peak::Fp32), valueOf(Peak::GlobalBandwidth)};
    return roofline.gflops > 0 && roofline.gbps > 0 ? roofline : Roofline();
}

Result<LineProfile> profileKernels(SimulationInput input, const Sampling& sampling, const Supervision& supervision)
{
    CLDECK_TRY(const auto simulator, Simulator::open(std::move(input), supervision));
    CLDECK_TRY(const auto instances, firstInstancesOf(simulator->plan(), sampling.kernel));
    const Device& device = simulator->input().device;
    LineProfile profile{{}, {}, device.name, rooflineOf(loadPeaks(device))};
    std::map<std::pair<std::string, int>, LineCost> lines;
    double operations = 0;
    for (const LaunchInstance& instance : instances) {
        CLDECK_TRY(const auto result,
                   simulateInstance(*simulator, instance, sim::Purpose::Profile, sampling, supervision));
        LaunchCost& launch = profile.launches.emplace_back(LaunchCost{result.first});
        for (std::uint32_t site = 0; const sim::Counts& counts : result.second.counts) {
            const Location place = simulator->placeOf(site++);
            if (counts.operations + counts.globalBytes + counts.localBytes + counts.branches == 0)
                continue;
            LineCost& line = lines.try_emplace({place.file, place.line}, LineCost{place}).first->second;
            const double weight = static_cast<double>(counts.operations) * scaleOf(launch.coverage);
            line.counts += counts;
            line.share += weight;
            operations += weight;
            launch.counts += counts;
        }
    }
    for (auto& [key, line] : lines) {
        line.share /= std::max(operations, 1.0);
        profile.lines.push_back(line);
    }

    const auto timings = timeOnDevice(simulator->input(), supervision);
    if (!timings && timings.error().fault == Fault::Stopped)
        return fail(timings.error());
    profile.untimed = timings ? Message() : timings.error().message;
    for (std::size_t index = 0; timings && index < instances.size(); ++index)
        profile.launches[index].nanoseconds = std::max(timings->at(instances[index].launch).median, 1.0);
    return profile;
}

std::optional<double> coalescingOf(const sim::Counts& counts)
{
    return ratioOf(counts.wantedBytes, counts.sectorBytes);
}

std::optional<double> bankConflictsOf(const sim::Counts& counts)
{
    return ratioOf(counts.passes, counts.leastPasses);
}

std::optional<double> divergenceOf(const sim::Counts& counts)
{
    return ratioOf(counts.divergentBranches, counts.branches);
}

std::vector<std::pair<std::string, double>> costCells(const sim::Counts& counts, double share)
{
    std::vector<std::pair<std::string, double>> cells = {{formatShare(share, 1), share}};
    for (const std::uint64_t count : {counts.operations, counts.flops, counts.globalBytes, counts.localBytes})
        cells.emplace_back(count > 0 ? std::to_string(count) : "", static_cast<double>(count));
    const auto addShare = [&cells](std::optional<double> ratio) {
        cells.emplace_back(ratio ? formatShare(*ratio, 1) : "", ratio.value_or(-1));
    };
    const auto passes = bankConflictsOf(counts);
    addShare(coalescingOf(counts));
    cells.emplace_back(passes ? fmt::format("{:.2f}×", *passes) : "", passes.value_or(0));
    addShare(divergenceOf(counts));
    return cells;
}

Message describeBound(const LaunchCost& launch, const LineProfile& profile)
{
    if (launch.coverage.failure)
        return {};
    const std::string& kernel = launch.coverage.kernel;
    if (!launch.nanoseconds)
        return Message::tr("%1 has no time on a real device. %2").with(kernel, profile.untimed);
    const auto rounded = [](double value) {
        return value >= 100 ? fmt::format("{:.0f}", value) : fmt::format("{:.3g}", value);
    };
    const double gflops = launch.flops() / *launch.nanoseconds;
    const double gbps = launch.globalBytes() / *launch.nanoseconds;
    const auto& [peakGflops, peakGbps] = profile.roofline;
    if (peakGflops == 0)
        return Message::tr("%1 reaches %2 GFLOPS and %3 GB/s. Measure the device's peaks to see what bounds it.")
            .with(kernel, rounded(gflops), rounded(gbps));
    if (gbps > peakGbps)
        return Message::
            tr("%1 asks for %2 GB/s, and memory delivers %3, so caches serve it and set its pace. It reaches %4 of the fp32 peak.")
                .with(kernel, rounded(gbps), rounded(peakGbps), formatShare(gflops, peakGflops));
    const bool byMemory = gbps / peakGbps >= gflops / peakGflops;
    const double share = std::max(gbps / peakGbps, gflops / peakGflops);
    if (share < 0.25)
        return joined(Message::tr("%1 is far below both roofs, at %2 of the memory bandwidth and %3 of the fp32 peak.")
                          .with(kernel, formatShare(gbps, peakGbps), formatShare(gflops, peakGflops)),
                      " ", suspectIn(launch.counts));
    const Message bound =
        byMemory ? Message::tr("%1 is bound by memory: it moves %2 GB/s, %3 of the measured bandwidth.")
                 : Message::tr("%1 is bound by arithmetic: it does %2 GFLOPS, %3 of the measured fp32 peak.");
    return bound.with(kernel, rounded(byMemory ? gbps : gflops), formatShare(share, 1));
}

std::optional<double> flopsOfRun(const LineProfile& profile, const Project& project)
{
    const auto isLoop = [](const Step& step) { return std::holds_alternative<LoopStart>(step); };
    if (profile.launches.size() != project.launches().size() || std::ranges::any_of(project.steps, isLoop))
        return std::nullopt;
    double flops = 0;
    for (const LaunchCost& launch : profile.launches) {
        if (launch.coverage.failure)
            return std::nullopt;
        flops += launch.flops();
    }
    return flops;
}

} // namespace cldeck
