// A run as JUnit XML.
#include "core/base/markup.h"
#include "core/run/failure_reasons.h"
#include "core/workflows/ci_formats.h"
#include "core/workflows/run.h"

#include <fmt/format.h>

namespace cldeck::workflows {
namespace {

struct TestCase {
    std::string name;
    std::string_view outcome = {}; // "failure", "error" or "skipped"; empty for a pass.
    Message message = {};
    double nanoseconds = 0;
};

std::vector<TestCase> casesOf(const RunReport& report)
{
    const auto& build = report.preparation.build;
    if (build && !build->ok)
        return {{"build", "failure", whyNotBuilt(*build), static_cast<double>(build->nanoseconds)}};
    std::vector<TestCase> cases;
    if (build)
        cases.push_back({"build", {}, {}, static_cast<double>(build->nanoseconds)});
    const auto& result = report.result;
    // A slowdown is the failure of its launch. Any other error is about the run.
    const bool isExplained =
        result && result->finding.empty() && !report.slower.empty() && report.verdict.fault == Fault::Code;
    if (const auto failure = report.verdict.failure(); failure && !isExplained)
        cases.push_back({"run", failure->fault == Fault::Code ? "failure" : "error", failure->message});
    if (!result)
        return cases;
    for (std::size_t launch = 0; report.measured && result->finding.empty() && launch < result->timings.size();
         ++launch) {
        const Timing& timing = result->timings[launch];
        const bool isSlower = std::ranges::count(report.slower, launch) > 0;
        cases.push_back({fmt::format("launch {}: {}", launch, timing.kernel), isSlower ? "failure" : "",
                         isSlower ? report.describeChange(launch) : Message(), timing.median});
    }
    for (const Check& check : result->checks)
        cases.push_back({"expect " + check.variable,
                         !check.ok()     ? "failure"
                         : check.vacuous ? "skipped"
                                         : "",
                         describeCheck(check)});
    if (result->checks.empty())
        cases.push_back({"expect", "skipped",
                         Message::verbatim("The results are not verified: no expectation applies to this run.")});
    return cases;
}

} // namespace

std::string formatJunit(const RunReport& report)
{
    const std::string stem = report.preparation.project.mainFile().stem().string();
    const std::string suite = xmlEscaped(stem.empty() ? "cldeck" : stem);
    const std::vector<TestCase> cases = casesOf(report);
    std::string body;
    if (const auto& device = report.preparation.device)
        body += fmt::format("    <properties><property name=\"device\" value=\"{}\"/></properties>\n",
                            xmlEscaped(device->name));
    double total = 0;
    for (const auto& [name, outcome, message, nanoseconds] : cases) {
        const std::string text = xmlEscaped(message.render());
        const std::string attributes = outcome == "skipped" ? "" : fmt::format(" message=\"{}\"", text);
        body += fmt::format("    <testcase classname=\"{}\" name=\"{}\" time=\"{:.9f}\">{}</testcase>\n", suite,
                            xmlEscaped(name), nanoseconds / 1e9,
                            outcome.empty() ? "" : fmt::format("<{0}{1}>{2}</{0}>", outcome, attributes, text));
        total += nanoseconds;
    }
    const auto count = [&cases](std::string_view outcome) {
        return std::ranges::count(cases, outcome, &TestCase::outcome);
    };
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="{}" tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.9f}">
{}    <system-out>{}</system-out>
    <system-err>{}</system-err>
  </testsuite>
</testsuites>
)",
                       suite, cases.size(), count("failure"), count("error"), count("skipped"), total / 1e9, body,
                       xmlEscaped(report.output),
                       xmlEscaped(report.preparation.build ? report.preparation.build->log : ""));
}

} // namespace cldeck::workflows
