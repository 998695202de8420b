// The JSON of the report in simulate.h.
#include "core/workflows/coverage_json.h"
#include "core/workflows/finding_json.h"
#include "core/workflows/report_json.h"
#include "core/workflows/simulate.h"

namespace cldeck::workflows {

std::string formatJson(const CheckReport& report)
{
    Json document = {{"findings", Json::array()}};
    document.update(emptyCoverageInJson(report.preparation));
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

} // namespace cldeck::workflows
