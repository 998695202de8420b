// The JSON of the reports in simulate.h.
#include "core/workflows/finding_json.h"
#include "core/workflows/report_json.h"
#include "core/workflows/simulate.h"

#include <cmath>

namespace cldeck::workflows {
namespace {

Json emptySimulation(const Preparation& preparation)
{
    Json document = {{"groups_run", 0}, {"groups_total", 0}, {"complete", false}, {"launches", Json::array()}};
    addBuild(preparation.build.get(), document);
    return document;
}

/// Returns the launch's entry.
Json& addCoverage(const Coverage& coverage, Json& document)
{
    document["complete"] = (document["launches"].empty() || document["complete"].get<bool>()) && coverage.isWhole();
    document["groups_run"] = document["groups_run"].get<std::uint64_t>() + coverage.groupsRun;
    document["groups_total"] = document["groups_total"].get<std::uint64_t>() + coverage.groupsTotal;
    Json& entry = document["launches"].emplace_back(
        Json{{"kernel", coverage.kernel},
             {"groups_run", coverage.groupsRun},
             {"groups_total", coverage.groupsTotal},
             {"local", coverage.local},
             {"first_turn_only", coverage.iterationsTotal > 1 && coverage.iterationsRun <= 1},
             {"iterations_run", coverage.iterationsRun},
             {"iterations_total", coverage.iterationsTotal},
             {"not_covered", messagesInJson(coverage.gaps)}});
    if (coverage.failure)
        entry["error"] = errorInJson(coverage.failure->message);
    return entry;
}

} // namespace

std::string formatJson(const CheckReport& report)
{
    Json document = {{"findings", Json::array()}};
    document.update(emptySimulation(report.preparation));
    if (report.result) {
        for (const KernelFinding& finding : report.result->findings)
            document["findings"].push_back(findingInJson(finding));
        for (const Coverage& coverage : report.result->simulated)
            addCoverage(coverage, document);
        document["complete"] = report.result->isComplete();
        document["device_launches"] = Json::array();
        for (const DeviceCoverage& coverage : report.result->onDevice) {
            Json& entry =
                document["device_launches"].emplace_back(Json{{"kernel", coverage.kernel},
                                                              {"work_items", coverage.workItems},
                                                              {"iterations_run", coverage.iterationsRun},
                                                              {"iterations_total", coverage.iterationsTotal},
                                                              {"not_covered", messagesInJson(coverage.gaps)}});
            if (coverage.failure)
                entry["error"] = errorInJson(coverage.failure->message);
        }
        if (const auto& failure = report.result->withoutSimulator)
            document["simulator_error"] = errorInJson(failure->message);
    }
    return formatDocument(report.verdict, document);
}

std::string formatJson(const ProfileReport& report)
{
    Json document = {{"simulated", true}, {"lines", Json::array()}};
    document.update(emptySimulation(report.preparation));
    if (!report.profile)
        return formatDocument(report.verdict, document);
    const LineProfile& profile = *report.profile;
    for (const auto& [place, counts, share] : profile.lines)
        document["lines"].push_back({{"file", place.file},
                                     {"line", place.line},
                                     {"share", share},
                                     {"operations", counts.operations},
                                     {"flops", counts.flops},
                                     {"global_bytes", counts.globalBytes},
                                     {"local_bytes", counts.localBytes},
                                     {"coalescing", orNull(coalescingOf(counts))},
                                     {"bank_conflicts", orNull(bankConflictsOf(counts))},
                                     {"divergence", orNull(divergenceOf(counts))}});
    document["device"] = profile.device;
    document["roofline"] = profile.roofline.gflops > 0 ? Json{{"fp32_gflops", profile.roofline.gflops},
                                                              {"bandwidth_gbps", profile.roofline.gbps}}
                                                       : Json();
    for (const LaunchCost& launch : profile.launches)
        addCoverage(launch.coverage, document)
            .update({{"estimated_flops", launch.flops()},
                     {"estimated_global_bytes", launch.globalBytes()},
                     {"median_ns", launch.nanoseconds ? Json(std::llround(*launch.nanoseconds)) : Json()},
                     {"bound", describeBound(launch, profile).render()}});
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
