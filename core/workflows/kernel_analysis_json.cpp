#include "core/workflows/kernel_analysis_json.h"

namespace cldeck::workflows {

Json resourcesInJson(const KernelResources& resources)
{
    Json entry = {{"kernel", resources.name}};
    for (const auto& [resource, amount] : resources.amounts)
        entry[nameOf(resource).key] = amount;
    return entry;
}

Json occupancyInJson(const Occupancy& occupancy)
{
    const auto point = [&occupancy](const Residency& residency) -> Json {
        return {{"work_group_size", residency.groupSize},
                {"groups", residency.groups},
                {"waves", residency.waves},
                {"share", occupancy.shareOf(residency)},
                {"limited_by", residency.limiter == Limiter::None ? Json() : Json(nameOf(residency.limiter).key)}};
    };
    Json entry = {{"architecture", occupancy.architecture},
                  {"wave_width", occupancy.lanes},
                  {"max_waves", occupancy.mostWaves},
                  {"best_case", occupancy.isBestCase}};
    entry.update(point(occupancy.chosen));
    for (const Residency& residency : occupancy.curve)
        entry["curve"].push_back(point(residency));
    return entry;
}

Json analysisInJson(const KernelAnalysis& analysis)
{
    Json entry = {{"kernel", analysis.resources.name},
                  {"resources", resourcesInJson(analysis.resources)},
                  {"occupancy", analysis.occupancy ? occupancyInJson(*analysis.occupancy) : Json()},
                  {"loops", Json::array()}};
    for (const AnalysedLoop& loop : analysis.loops)
        entry["loops"].push_back({{"file", loop.place.file},
                                  {"line", loop.place.line},
                                  {"vectorized", loop.vectorBits > 0},
                                  {"vector_bits", loop.vectorBits}});
    if (!analysis.remark.empty())
        entry["remark"] = analysis.remark.render();
    return entry;
}

} // namespace cldeck::workflows
