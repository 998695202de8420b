#include "core/profiling/profiler.h"

#include "core/base/lookup.h"
#include "core/devices/measure.h"
#include "core/profiling/cache_roof.h"
#include "core/profiling/count_findings.h"
#include "core/profiling/device_counts.h"
#include "core/run/failure_reasons.h"

#include <algorithm>

namespace cldeck {
namespace {

std::uint64_t bufferBytesOf(const LaunchPlan& launch, const RunPlan& plan)
{
    std::set<std::uint64_t> buffers;
    std::uint64_t bytes = 0;
    for (const ArgumentPlan& argument : launch.arguments) {
        if (argument.kind == ArgumentPlan::Kind::Buffer && buffers.insert(argument.number).second)
            bytes += plan.buffers.at(argument.number).size();
    }
    return bytes;
}

/// The lines that have a fifth of the launch's operations, the costliest first.
std::vector<Location> hotLinesOf(const LaunchCost& launch)
{
    std::vector<LineCost> lines = launch.lines;
    std::ranges::sort(lines, std::greater(), &LineCost::share);
    std::vector<Location> hot;
    for (const LineCost& line : lines) {
        if (line.share >= 0.2)
            hot.push_back(line.place);
    }
    return hot;
}

} // namespace

Result<std::vector<LaunchCost>> Profiler::onDevice(const Supervision& supervision)
{
    std::vector<LaunchCost> launches;
    launches.reserve(m_instances.size());
    for (const LaunchInstance& instance : m_instances) {
        supervision.announce(Message::tr("Counting %1 on the device…").with(m_plan.launches[instance.launch].kernel));
        CLDECK_TRY(LaunchCost launch, countOnDevice(m_session, *m_build, m_plan, instance, supervision));
        launches.push_back(std::move(launch));
    }
    return launches;
}

Result<std::vector<LaunchCost>> Profiler::inSimulator(const Sampling& sampling, const Supervision& supervision)
{
    supervision.announce(Message::tr("Simulating…"));
    CLDECK_TRY(const auto simulator, Simulator::open(m_input, supervision));
    std::vector<LaunchCost> launches;
    for (const LaunchInstance& instance : m_instances) {
        CLDECK_TRY(const auto result,
                   simulateInstance(*simulator, instance, sim::Purpose::Profile, sampling, supervision));
        LaunchCost& launch = launches.emplace_back(LaunchCost{result.first});
        for (std::uint32_t site = 0; const LineCounts& counts : result.second.counts)
            launch.lineAt(simulator->placeOf(site++)).counts += counts;
        launch.total();
        launch.hasGuessedSize = m_plan.launches[instance.launch].local.empty();
        // The simulator does not know the kernel's own line.
        if (!launch.lines.empty())
            launch.place = std::ranges::max(launch.lines, {}, &LineCost::share).place;
    }
    return launches;
}

LaunchPlan Profiler::launchOf(std::size_t instance, const LaunchCost& cost) const
{
    LaunchPlan launch = m_plan.launches.at(m_instances.at(instance).launch);
    if (!cost.hasGuessedSize)
        launch.local = cost.coverage.local;
    return launch;
}

Result<> Profiler::analyse(LineProfile& profile, const Supervision& supervision)
{
    for (std::size_t index = 0; index < m_instances.size() && !m_input.device.isSimulator(); ++index) {
        LaunchCost& launch = profile.launches[index];
        supervision.announce(Message::tr("Reading the driver's code for %1…").with(launch.coverage.kernel));
        CLDECK_TRY(launch.analysis, analyseKernel(m_input.device, *m_build, launchOf(index, launch), supervision));
        if (launch.analysis.place.line > 0 && profile.engine == Engine::Simulator)
            launch.place = launch.analysis.place;
    }
    return {};
}

Result<std::vector<Timing>> Profiler::time(const Supervision& supervision)
{
    if (m_input.device.isSimulator())
        return badInput(Message::tr("The chosen device is a simulator too."));
    supervision.announce(Message::tr("Running on %1…").with(m_input.device.title()));
    CLDECK_TRY(const RunResult run, m_session.run(m_plan, *m_build, supervision));
    if (!run.finding.empty())
        return fail(Fault::Code, run.finding);
    return m_session.measure(run, {}, supervision);
}

Result<LineProfile> Profiler::profile(std::optional<Engine> engine, const Sampling& sampling,
                                      const Supervision& supervision)
{
    CLDECK_TRY(m_build, buildOrFail(m_session, m_input.project, m_input.overlay, supervision));
    CLDECK_TRY(m_plan, m_session.plan(m_input.project, *m_build, supervision));
    CLDECK_TRY(m_instances, firstInstancesOf(m_plan, sampling.kernel));
    const bool simulates = sampling.groups || m_input.device.isSimulator();
    LineProfile profile{.engine = engine.value_or(simulates ? Engine::Simulator : Engine::Device),
                        .device = m_input.device.name};
    const auto timings = time(supervision);
    if (!timings && timings.error().fault == Fault::Stopped)
        return fail(timings.error());
    profile.untimed = timings ? Message() : timings.error().message;
    // A kernel that crashes, hangs or writes out of bounds would do the same with counters.
    Result<std::vector<LaunchCost>> launches;
    if (profile.engine == Engine::Simulator)
        launches = inSimulator(sampling, supervision);
    else
        launches = timings || m_input.device.isSimulator() ? onDevice(supervision) : fail(timings.error());
    if (!launches && !engine && !simulates && launches.error().fault != Fault::Stopped) {
        profile.engine = Engine::Simulator;
        profile.withoutDevice = launches.error().message;
        if (auto simulated = inSimulator(sampling, supervision); simulated || simulated.error().fault == Fault::Stopped)
            launches = std::move(simulated);
    }
    CLDECK_TRY(profile.launches, std::move(launches));
    profile.lines = linesOf(profile.launches);
    for (std::size_t index = 0; const LaunchInstance& instance : m_instances) {
        LaunchCost& launch = profile.launches[index++];
        launch.bufferBytes = bufferBytesOf(m_plan.launches[instance.launch], m_plan);
        if (timings)
            launch.nanoseconds = std::max(timings->at(instance.launch).median, 1.0);
    }
    CLDECK_CHECK(analyse(profile, supervision));
    CLDECK_CHECK(judge(profile, loadPeaks(m_input.device), supervision));
    return profile;
}

Result<> Profiler::judge(LineProfile& profile, const Peaks& peaks, const Supervision& supervision)
{
    Roofline& roofline = profile.roofline = rooflineOf(m_input.device, peaks);
    if (roofline.gbps > 0) {
        CLDECK_TRY(const double cached, cacheBandwidthOf(m_session, supervision));
        roofline.cacheGbps = cached > roofline.gbps ? cached : 0;
    }
    profile.findings.clear();
    for (std::size_t index = 0; const LaunchCost& launch : profile.launches) {
        DeviceTraits device = traitsOf(m_input.device, findNamed(m_build->kernels, launch.coverage.kernel));
        // The simulator's warps, sectors and banks are those of NVIDIA's GPUs.
        device.hasPatterns = profile.engine == Engine::Device ||
                             (device.isGpu && device.lanes == 32 && device.sectorSize == 32 && device.banks == 32);
        std::vector<PerformanceFinding> findings = findingsOfCounts(launch, device, roofline);
        const LaunchPlan counted = launchOf(index++, launch);
        // Better code cannot lift a launch above a roof.
        if (std::ranges::count(findings, PerformanceFinding::Kind::AtRoof, &PerformanceFinding::kind) == 0)
            std::ranges::move(findingsOf(launch.analysis, counted, hotLinesOf(launch)), std::back_inserter(findings));
        for (PerformanceFinding& finding : findings) {
            const auto isSame = [&finding](const PerformanceFinding& known) {
                return known.kind == finding.kind && known.kernel == finding.kernel && known.place == finding.place;
            };
            if (std::ranges::none_of(profile.findings, isSame))
                profile.findings.push_back(std::move(finding));
        }
    }
    return {};
}

} // namespace cldeck
