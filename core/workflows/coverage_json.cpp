#include "core/workflows/coverage_json.h"

namespace cldeck::workflows {

Json emptyCoverageInJson(const Preparation& preparation)
{
    Json document = {{"groups_run", 0}, {"groups_total", 0}, {"complete", false}, {"launches", Json::array()}};
    addBuild(preparation.build.get(), document);
    return document;
}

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

} // namespace cldeck::workflows
