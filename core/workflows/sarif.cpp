// Findings and problems as SARIF 2.1.0.
#include "core/base/markup.h"
#include "core/base/strings.h"
#include "core/workflows/analyse.h"
#include "core/workflows/ci_formats.h"
#include "core/workflows/finding_json.h"
#include "core/workflows/record.h"
#include "core/workflows/replay.h"
#include "core/workflows/simulate.h"

namespace cldeck::workflows {
namespace {

class SarifLog {
public:
    explicit SarifLog(const fs::path& root) : m_root(normalized(root)) {}

    Json& add(const std::string& rule, Severity severity, const std::string& text, const Location& place)
    {
        if (std::ranges::none_of(m_rules, [&rule](const Json& known) { return known["id"] == rule; }))
            m_rules.push_back({{"id", rule}});
        return m_results.emplace_back(Json{{"ruleId", rule},
                                           {"level", severityName(severity)},
                                           {"message", messageOf(text)},
                                           {"locations", Json::array({locationOf(place)})}});
    }

    Json& add(const Diagnostic& diagnostic, const std::string& rule)
    {
        Json& result = add(rule, diagnostic.severity, diagnostic.message.render(), diagnostic.location);
        for (const Diagnostic& note : diagnostic.notes) {
            Json related = locationOf(note.location);
            related.update({{"id", result["relatedLocations"].size()}, {"message", messageOf(note.message.render())}});
            result["relatedLocations"].push_back(std::move(related));
        }
        return result;
    }

    /// A source that the application gave as a string is in no file, so its findings are placed on the trace.
    void add(const TraceChecks& checks, const fs::path& trace)
    {
        for (const TraceFinding& one : checks.findings) {
            const KernelFinding& finding = one.finding;
            Json& result = add(finding.kindName(), finding.severity(), one.describe().render() + "\n" + one.code,
                               isFile(finding.place.file) ? finding.place : Location{trace});
            describeKernel(result, finding);
        }
        for (const UncheckedPart& part : checks.unchecked)
            notify("warning", part.describe());
        notify(checks.isComplete() ? "note" : "warning", checks.verdict());
    }

    static void describeKernel(Json& result, const KernelFinding& finding)
    {
        result["locations"][0]["logicalLocations"] = {{{"name", finding.kernel}, {"kind", "function"}}};
        result["occurrenceCount"] = finding.found.count;
        result["properties"] = {{"engine", engineName(finding.engine)}, {"launch", finding.launch}};
    }

    void notify(const char* level, const Message& text)
    {
        m_notifications.push_back({{"level", level}, {"message", messageOf(text.render())}});
    }

    /// `hasLooked` is false if the work ended before it could find anything.
    std::string format(const Verdict& verdict, bool hasLooked)
    {
        if (!verdict.error.empty())
            notify("error", verdict.error);
        Json run = {{"tool", {{"driver", {{"name", "cldeck"}, {"version", CLDECK_VERSION}, {"rules", m_rules}}}}},
                    {"invocations", Json::array({{{"executionSuccessful", hasLooked && verdict.fault <= Fault::Code},
                                                  {"toolExecutionNotifications", m_notifications}}})},
                    {"originalUriBaseIds", {{"SRCROOT", {{"uri", fileUri((m_root / "").string())}}}}},
                    {"columnKind", "unicodeCodePoints"}};
        // An empty list would say that nothing is wrong.
        if (hasLooked || !m_results.empty())
            run["results"] = m_results;
        const Json log = {{"version", "2.1.0"}, {"runs", Json::array({std::move(run)})}};
        return log.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
    }

private:
    /// Braces would be placeholders, and "[text](target)" a link.
    static Json messageOf(const std::string& text)
    {
        return {{"text", replaced(replaced(replaced(text, "{", "{{"), "}", "}}"), "](", "] (")}};
    }

    [[nodiscard]] Json locationOf(const Location& place) const
    {
        if (place.file.empty())
            return Json::object();
        const fs::path file = normalized(place.file);
        const fs::path relative = file.lexically_relative(m_root);
        Json physical = {
            {"artifactLocation", relative.empty() || relative.native().starts_with("../")
                                     ? Json{{"uri", fileUri(file.string())}}
                                     : Json{{"uri", percentEncoded(relative.string())}, {"uriBaseId", "SRCROOT"}}}};
        if (place.line > 0)
            physical["region"]["startLine"] = place.line;
        if (place.line > 0 && place.column > 0)
            physical["region"]["startColumn"] = place.column;
        return {{"physicalLocation", std::move(physical)}};
    }

    fs::path m_root;
    Json m_rules = Json::array();
    Json m_results = Json::array();
    Json m_notifications = Json::array();
};

} // namespace

std::string formatSarif(const CheckReport& report, const fs::path& root)
{
    SarifLog log(root);
    if (const auto& build = report.preparation.build) {
        for (const Diagnostic& diagnostic : build->diagnostics)
            log.add(diagnostic, "build");
    }
    if (const auto& result = report.result) {
        for (const KernelFinding& finding : result->findings)
            SarifLog::describeKernel(log.add(finding.asDiagnostic(), finding.kindName()), finding);
        for (const Message& line : result->coverage())
            log.notify("note", line);
        log.notify(result->isComplete() ? "note" : "warning", result->verdict());
    }
    return log.format(report.verdict, report.result.has_value());
}

std::string formatSarif(const TraceCheckReport& report, const fs::path& root)
{
    SarifLog log(root);
    if (report.checks)
        log.add(*report.checks, report.trace);
    return log.format(report.verdict, report.checks && report.checks->checked > 0);
}

std::string formatSarif(const RecordReport& report, const fs::path& root)
{
    SarifLog log(root);
    if (report.checks)
        log.add(*report.checks, report.trace);
    for (const Message& remark : report.remarks)
        log.notify("warning", remark);
    return log.format(report.verdict, report.checks && report.checks->checked > 0);
}

std::string formatSarif(const AnalyseReport& report, const fs::path& root)
{
    SarifLog log(root);
    const Hotspots* hotspots = report.hotspots.get();
    if (hotspots == nullptr || !hotspots->trace)
        return log.format(report.verdict, false);
    if (hotspots->checks)
        log.add(*hotspots->checks, hotspots->file);
    for (const Problem& problem : hotspots->problems) {
        if (problem.kind == ProblemKind::Finding || problem.kind == ProblemKind::NotChecked)
            continue;
        log.add(nameOf(problem.kind).key, problem.severity, describeProblem(problem),
                hostLineOf(*hotspots->trace, problem).value_or(Location{hotspots->file}))
            .update({{"occurrenceCount", problem.count}, {"properties", {{"call", problem.call}}}});
    }
    for (const Message& remark : hotspots->remarks)
        log.notify("warning", remark);
    return log.format(report.verdict, !hotspots->trace->calls().empty());
}

} // namespace cldeck::workflows
