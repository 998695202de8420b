#include "core/workflows/trace_json.h"

#include "core/trace/calls/call_table.h"
#include "core/trace/calls/condition.h"
#include "core/workflows/call_json.h"
#include "core/workflows/finding_json.h"

namespace cldeck::workflows {
namespace {

void addCondition(const Hotspots& hotspots, Json& document)
{
    const trace::Trace& trace = *hotspots.trace;
    document.update({{"complete", conditionOf(trace).complete},
                     {"command", trace.commandLine()},
                     {"calls", trace.calls().size() - trace.foldedCalls()},
                     {"folded", trace.foldedCalls()},
                     {"threads", trace.threads().size()},
                     {"in_flight", trace.inFlight()},
                     {"passed_through", trace.passedThrough()},
                     {"remarks", messagesInJson(hotspots.remarks)}});
}

void addTotals(const Hotspots& hotspots, Json& document)
{
    const trace::Trace& trace = *hotspots.trace;
    for (const char* key : {"functions", "kernels", "problems"})
        document[key] = Json::array();
    for (const auto& [name, total] : functionTotals(trace))
        document["functions"].push_back(
            {{"name", name}, {"count", total.count}, {"total_ns", total.nanoseconds}, {"errors", total.failures}});
    for (const trace::KernelTotal& kernel : kernelTotals(trace))
        document["kernels"].push_back({{"name", kernel.name},
                                       {"symbol", kernel.symbol},
                                       {"count", kernel.count},
                                       {"total_ns", kernel.nanoseconds},
                                       {"timed", kernel.timed},
                                       {"min_ns", kernel.fastest},
                                       {"max_ns", kernel.slowest},
                                       {"clock", kernel.onHostClock ? "host" : "device"}});
    for (const Problem& problem : hotspots.problems) {
        Json& entry = document["problems"].emplace_back(Json{{"kind", nameOf(problem.kind).key},
                                                             {"message", describeProblem(problem)},
                                                             {"severity", severityName(problem.severity)},
                                                             {"call", problem.call},
                                                             {"count", problem.count},
                                                             {"related_calls", problem.related}});
        if (problem.object != trace::none)
            entry["object"] = nameOfObject(trace, problem.object);
        if (const auto place = hostLineOf(trace, problem))
            entry.update({{"file", place->file}, {"line", place->line}});
    }
}

Json callsInJson(const trace::Trace& trace, const CallFilter& filter)
{
    CallSelection selection(trace, filter);
    selection.advance(UINT64_MAX);
    Json list = Json::array();
    for (std::uint64_t index = 0; index < selection.size(); ++index)
        list.push_back(callInJson(trace, selection[index], filter.radix));
    return list;
}

Json detailsInJson(const std::vector<Detail>& details)
{
    Json list = Json::array();
    for (const Detail& detail : details) {
        Json& entry = list.emplace_back(Json{{"name", detail.name.render()}, {"value", detail.value.render()}});
        if (!detail.whole.empty())
            entry["text"] = detail.whole;
        if (detail.location)
            entry.update({{"file", detail.location->file}, {"line", detail.location->line}});
        if (!detail.children.empty())
            entry["children"] = detailsInJson(detail.children);
    }
    return list;
}

} // namespace

std::string formatJson(const AnalyseReport& report)
{
    Json document = Json::object();
    const Hotspots* hotspots = report.hotspots.get();
    if (hotspots != nullptr && report.time)
        addTimeAnalysis(*hotspots, *report.time, document);
    if (report.comparison)
        addComparison(*report.comparison, document);
    if (hotspots != nullptr && hotspots->trace) {
        addCondition(*hotspots, document);
        addTotals(*hotspots, document);
        if (hotspots->checks)
            addChecks(*hotspots->checks, document);
        if (report.listed)
            document["list"] = callsInJson(*hotspots->trace, *report.listed);
        if (report.call) {
            document["details"] = detailsInJson(detailsOf(*hotspots->trace, *report.call, report.radix));
            addValues(*hotspots->trace, *report.call, document);
        }
    }
    return formatDocument(report.verdict, document);
}

std::string formatJson(const ConvertReport& report)
{
    Json document = Json::object();
    if (report.hotspots && report.hotspots->trace)
        addCondition(*report.hotspots, document);
    if (report.rows)
        document["rows"] = *report.rows;
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
