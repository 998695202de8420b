#include "core/workflows/profile.h"

#include "core/profiling/count_findings.h"
#include "core/profiling/profiler.h"
#include "core/workflows/coverage_json.h"
#include "core/workflows/kernel_analysis_json.h"
#include "core/workflows/peaks.h"
#include "core/workflows/simulate.h"

#include <cmath>

namespace cldeck::workflows {
namespace {

Json lineCostInJson(const LineCost& line)
{
    const LineCounts& counts = line.counts;
    return {{"file", line.place.file},
            {"line", line.place.line},
            {"share", line.share},
            {"executions", counts.executions},
            {"operations", counts.operations},
            {"flops", counts.flops},
            {"global_bytes", counts.globalBytes},
            {"local_bytes", counts.localBytes},
            {"coalescing", orNull(coalescingOf(counts))},
            {"bank_conflicts", orNull(bankConflictsOf(counts))},
            {"divergence", orNull(divergenceOf(counts))},
            {"atomics", counts.atomics},
            {"contention", line.contention.mostOnAddress > 0 ? Json(line.contention.mostOnAddress) : Json()}};
}

Json rooflineInJson(const Roofline& roofline)
{
    if (roofline.gflops == 0)
        return {};
    Json roofs = Json::array();
    for (const Roof& roof : roofsOf(roofline))
        roofs.push_back({{"name", roof.name}, {roof.isBandwidth ? "peak_gbps" : "peak_gflops", roof.height}});
    return {{"fp32_gflops", roofline.gflops}, {"bandwidth_gbps", roofline.gbps}, {"roofs", roofs}};
}

} // namespace

ProfileReport profileProject(const ProfileRequest& request, const Supervision& supervision)
{
    return makeReport<ProfileReport>([&](ProfileReport& report) -> Result<> {
        const ProjectInput& input = request.input;
        if (request.groups && request.groups != Sampling::all && request.engine == Engine::Device)
            return badInput(Message::tr("The device counts all work-groups. Only the simulator takes a sample."));
        const auto session = input.sessionToUse();
        CLDECK_CHECK(prepareAllLaunches(input, *session, report.preparation, supervision));
        Session own(input.device); // The workbench's session holds the data of its last run.
        Profiler profiler({report.preparation.project, input.overlay, input.device}, input.session ? own : *session);
        CLDECK_TRY(LineProfile counted,
                   profiler.profile(request.engine, samplingFor(input, request.groups, supervision),
                                    supervision.withoutOutput()));
        LineProfile& profile = report.profile.emplace(std::move(counted));
        if (request.measuresPeaks && profile.roofline.gflops == 0 && profile.untimed.empty()) {
            if (request.onCounted)
                request.onCounted(profile);
            supervision.announce(Message::tr("Measuring the device's peaks, once…"));
            const PeaksReport measured = measureDevice({input.device}, {supervision.stop, supervision.timeout});
            if (measured.verdict.stopped())
                return fail(Fault::Stopped, measured.verdict.error);
            CLDECK_CHECK(profiler.judge(profile, measured.peaks, supervision));
        }
        for (const LaunchCost& launch : profile.launches) {
            if (launch.coverage.failure)
                return fail(*launch.coverage.failure);
        }
        return {};
    });
}

std::string formatJson(const ProfileReport& report)
{
    Json document = {{"engine", nullptr}, {"simulated", false}, {"findings", Json::array()}, {"lines", Json::array()}};
    document.update(emptyCoverageInJson(report.preparation));
    if (!report.profile)
        return formatDocument(report.verdict, document);
    const LineProfile& profile = *report.profile;
    document["engine"] = profile.engine == Engine::Device ? "device" : "simulator";
    document["simulated"] = profile.engine == Engine::Simulator;
    if (!profile.withoutDevice.empty())
        document["device_error"] = errorInJson(profile.withoutDevice);
    for (const auto& [kind, kernel, place, evidence, action] : profile.findings)
        document["findings"].push_back({{"kind", nameOf(kind)},
                                        {"kernel", kernel},
                                        {"message", joined(evidence, " ", action).render()},
                                        {"evidence", evidence.render()},
                                        {"action", action.render()},
                                        {"file", place.file},
                                        {"line", place.line}});
    for (const LineCost& line : profile.lines)
        document["lines"].push_back(lineCostInJson(line));
    document["device"] = profile.device;
    document["roofline"] = rooflineInJson(profile.roofline);
    for (const LaunchCost& launch : profile.launches)
        addCoverage(launch.coverage, document)
            .update({{"estimated_flops", launch.flops()},
                     {"estimated_global_bytes", launch.globalBytes()},
                     {"median_ns", launch.nanoseconds ? Json(std::llround(*launch.nanoseconds)) : Json()},
                     {"bound", describeRates(launch, profile).render()},
                     {"analysis", analysisInJson(launch.analysis)}});
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
