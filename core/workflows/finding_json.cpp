#include "core/workflows/finding_json.h"

namespace cldeck::workflows {
namespace {

Json accessInJson(const AccessSite& access, const Location& place)
{
    return {{"file", place.file},
            {"line", place.line},
            {"work_item", access.item},
            {"use", std::array{"read", "write", "branch", "address"}.at(static_cast<std::size_t>(access.use) % 4)}};
}

} // namespace

Json findingInJson(const KernelFinding& finding)
{
    const FindingFacts& found = finding.found;
    const bool barrier = found.kind == FindingKind::BarrierDivergence;
    Json entry = {{"kind", finding.kindName()},
                  {"engine", engineName(finding.engine)},
                  {"severity", severityName(finding.severity())},
                  {"kernel", finding.kernel},
                  {"message", finding.describe().render()},
                  {"count", found.count},
                  {"iteration", finding.iteration > 0 ? Json(finding.iteration) : Json()}};
    entry.update(accessInJson(found.access, finding.place));
    if (barrier || found.kind >= FindingKind::UndefinedArithmetic)
        entry.erase("use");
    else
        entry.update({{"argument", found.name.empty() ? Json() : Json(found.name)},
                      {"index", found.index ? Json(*found.index) : Json()}});
    if (found.other)
        entry["other"] = accessInJson(*found.other, finding.otherPlace);
    if (!finding.macro.empty())
        entry["macro"] = {
            {"name", finding.macro}, {"file", finding.otherPlace.file}, {"line", finding.otherPlace.line}};
    return entry;
}

void addChecks(const TraceChecks& checks, Json& document)
{
    document["findings"] = Json::array();
    for (const TraceFinding& one : checks.findings)
        document["findings"]
            .emplace_back(findingInJson(one.finding))
            .update({{"launch", one.finding.launch}, {"call", one.call}, {"unit", one.line.unit}, {"code", one.code}});
    Json unchecked = Json::array();
    for (const UncheckedPart& part : checks.unchecked)
        unchecked.push_back({{"kernel", part.kernel},
                             {"launches", part.launches},
                             {"partly", part.isGap},
                             {"message", part.describe().render()}});
    document["checks"] = {{"launches", checks.launches},
                          {"checked", checks.checked},
                          {"complete", checks.isComplete()},
                          {"not_checked", unchecked}};
}

} // namespace cldeck::workflows
