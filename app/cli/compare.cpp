// cldeck-cli compare and explain: one project on several devices, or on one device in several ways.
#include "app/cli/command.h"

#include "core/formats/tolerance_json.h"
#include "core/run/cross_check.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace cldeck::cli {
namespace {

/// `key` says what the trial's title is: a "device" or a "variant".
void reportTrial(const Trial& trial, const Project& project, const char* key, Report& report)
{
    const std::string title = trial.title.render();
    const bool first = report["runs"].empty();
    Json entry = {{key, title}};
    report.print(fmt::format("{}: {}\n", title, first ? "the reference" : describeTrial(trial, project).render()));
    if (!trial.run || !trial.run->finding.empty()) {
        entry["error"] = {{"message", (trial.run ? trial.run->finding : trial.run.error().message).render()}};
    }
    if (trial.run) {
        entry["agreement"] = agreementName(trial.agreement());
        entry["first_step"] = trial.divergence ? Json(trial.divergence->step) : Json();
        entry["first_turns"] = trial.divergence ? Json(trial.divergence->iterations) : Json();
        // The variants of an explanation are run once, which is no measurement.
        for (const Timing& timing : std::string_view(key) == "device" ? trial.run->timings : std::vector<Timing>()) {
            entry["launches"].push_back({{"kernel", timing.kernel},
                                         {"median_ns", std::llround(timing.median)},
                                         {"clock", clockName(timing.clock)}});
            report.print(fmt::format("  {}: {} ({} clock)\n", timing.kernel, formatDuration(timing.median).render(),
                                     clockName(timing.clock)));
        }
        const auto addCheck = [&](const Check& check, const char* against) {
            Json item = describeInJson(check);
            item.update({{key, title}, {"against", against}});
            report["checks"].push_back(std::move(item));
        };
        for (const Check& check : trial.run->checks) {
            addCheck(check, "expectation");
            report.print("  " + describeCheck(check).render() + "\n");
        }
        for (const VariableAgreement& variable : trial.variables)
            addCheck({variable.variable,
                      variable.comparison,
                      {},
                      {},
                      !variable.telling && variable.comparison.mismatches == 0},
                     "reference");
    }
    report["runs"].push_back(std::move(entry));
}

Result<Project> prepareTrials(const Arguments& arguments, const Device& device, Report& report)
{
    report["checks"] = Json::array();
    report["runs"] = Json::array();
    CLDECK_TRY(const Tolerance given, givenTolerance(arguments));
    report["tolerance"] = toleranceInJson(givenOrDefault(given));
    Session session(device);
    CLDECK_TRY(auto prepared, prepareBuilt(arguments, session, report));
    Report::note("Floats match within " + describeTolerance(givenOrDefault(given)).render() +
                 (given == Tolerance() ? ", or within a tolerance of their own." : "."));
    return std::move(prepared.project);
}

} // namespace

Result<> compare(const Arguments& arguments, Report& report)
{
    CLDECK_TRY(const auto devices, chooseDevices(arguments, arguments.devices));
    if (devices.size() < 2)
        return badInput(Message::verbatim("A comparison needs two devices. Give --device for each."));
    CLDECK_TRY(const Project project, prepareTrials(arguments, devices.front(), report));
    CLDECK_TRY(const Tolerance given, givenTolerance(arguments));
    return compareDevices(project, {}, devices, given, supervisionFor(arguments), [&](const Trial& trial) {
        reportTrial(trial, project, "device", report);
        if (report["runs"].back().contains("error"))
            report["error"] = report["runs"].back()["error"];
        if (!trial.run)
            report.blame(trial.run.error().fault);
        else if (!trial.run->ok() || trial.agreement() == Agreement::Different)
            report.blame(Fault::Code);
    });
}

Result<> explain(const Arguments& arguments, Report& report)
{
    CLDECK_TRY(const auto device, chooseDevice(arguments));
    CLDECK_TRY(const Project project, prepareTrials(arguments, device, report));
    CLDECK_TRY(const Tolerance given, givenTolerance(arguments));
    // Only the project as it is decides the status. That a variant differs, or cannot run, is the answer.
    return explainResult(project, {}, device, given, supervisionFor(arguments), [&](const Trial& trial) {
        if (report["runs"].empty() && !trial.run->ok())
            report.blame(Fault::Code);
        reportTrial(trial, project, "variant", report);
    });
}

} // namespace cldeck::cli
