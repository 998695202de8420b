#include "core/workflows/compare.h"

#include "core/formats/tolerance_json.h"
#include "core/project/settings.h"
#include "core/workflows/report_json.h"

#include <cmath>

namespace cldeck::workflows {
namespace {

Result<> runTrials(const TrialsRequest& request, TrialsReport& report, const Supervision& supervision)
{
    const ProjectInput& input = request.input;
    report.tolerance = request.tolerance;
    CLDECK_CHECK(prepareBuilt(input, *input.sessionToUse(), report.preparation, supervision));
    Project& project = report.preparation.project;
    overrideTolerance(project, request.tolerance);
    const auto update = [&] {
        if (request.onUpdate)
            request.onUpdate(report);
    };
    const auto keep = [&](const Trial& trial) {
        report.trials.push_back(trial);
        const bool counts = report.acrossDevices || trial.isReference;
        if (counts && !trial.run)
            report.verdict.blame(trial.run.error().fault);
        else if (counts && (!trial.run->ok() || trial.agreement() == Agreement::Different))
            report.verdict.blame(Fault::Code);
        update();
    };
    update();
    if (!report.acrossDevices)
        return runVariants(project, input.overlay, input.device, request.tolerance, supervision.withoutOutput(), keep);
    std::vector<Device> devices = request.others;
    devices.insert(devices.begin(), input.device);
    return runOnDevices(project, input.overlay, devices, request.tolerance, supervision.withoutOutput(), keep);
}

void addTrial(const Trial& trial, bool acrossDevices, Json& document)
{
    const Json title = {{acrossDevices ? "device" : "variant", trial.title.render()}};
    Json& entry = document["runs"].emplace_back(title);
    if (!trial.run || !trial.run->finding.empty())
        entry["error"] = errorInJson(trial.run ? trial.run->finding : trial.run.error().message);
    if (!trial.run)
        return;
    entry["agreement"] = agreementName(trial.agreement());
    entry["first_step"] = trial.divergence ? Json(trial.divergence->step) : Json();
    entry["first_turns"] = trial.divergence ? Json(trial.divergence->iterations) : Json();
    // The variants of explainResult() are run only once, so their times are not reported.
    for (const Timing& timing : acrossDevices ? trial.run->timings : std::vector<Timing>())
        entry["launches"].push_back({{"kernel", timing.kernel},
                                     {"median_ns", std::llround(timing.median)},
                                     {"clock", clockName(timing.clock)}});
    const auto addCheck = [&](const Check& check, const char* against) {
        Json& item = document["checks"].emplace_back(checkInJson(check));
        item.update(title);
        item["against"] = against;
    };
    for (const Check& check : trial.run->checks)
        addCheck(check, "expectation");
    for (const auto& [variable, comparison, conclusive] : trial.variables)
        addCheck({variable, comparison, {}, {}, !conclusive && comparison.mismatches == 0}, "reference");
}

} // namespace

TrialsReport compareDevices(const TrialsRequest& request, const Supervision& supervision)
{
    return makeReport<TrialsReport>([&](TrialsReport& report) -> Result<> {
        report.acrossDevices = true;
        if (request.others.empty())
            return badInput(Message::tr("A comparison needs two devices, and there is only one."));
        return runTrials(request, report, supervision);
    });
}

TrialsReport explainResult(const TrialsRequest& request, const Supervision& supervision)
{
    return makeReport<TrialsReport>([&](TrialsReport& report) { return runTrials(request, report, supervision); });
}

std::string formatJson(const TrialsReport& report)
{
    Json document = {{"checks", Json::array()},
                     {"runs", Json::array()},
                     {"tolerance", toleranceInJson(givenOrDefault(report.tolerance))}};
    addBuild(report.preparation.build.get(), document);
    for (const Trial& trial : report.trials) {
        addTrial(trial, report.acrossDevices, document);
        if (const Json entry = document["runs"].back();
            report.acrossDevices && report.verdict.error.empty() && entry.contains("error"))
            document["error"] = entry["error"];
    }
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
