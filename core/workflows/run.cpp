#include "core/workflows/run.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/formats/data_file.h"
#include "core/project/edits.h"
#include "core/project/launch_selection.h"

namespace cldeck::workflows {
namespace {

/// The position of the variable that is to be saved.
Result<std::uint64_t> checkSave(const RunRequest::Save& save, const Project& project)
{
    const Variable* variable = findNamed(project.variables, save.variable);
    if (variable == nullptr)
        return badInput(withSuggestion(Message::tr("The project has no variable \"%1\".").with(save.variable),
                                       save.variable, namesOf(project.variables)));
    CLDECK_CHECK(checkWritableDataFile(save.file));
    return static_cast<std::uint64_t>(variable - project.variables.data());
}

bool followsOtherSteps(const Project& project, const std::string& kernel)
{
    return isInPipeline(project, kernel) && stepsThatRun(project, kernel).front() != stepsThatRun(project, {}).front();
}

Result<> judgeAgainst(const std::vector<Timing>& baseline, const RunRequest& request, RunReport& report)
{
    Message slower;
    for (std::size_t launch = 0; const Timing& timing : report.result->timings) {
        const Timing* before = findBaseline(baseline, launch, timing);
        if (before == nullptr)
            return badInput(Message::verbatim("%1 has no time for the kernel \"%2\" by the %3 clock.")
                                .with(request.baseline.string(), timing.kernel, clockName(timing.clock)));
        report.baseline.push_back(*before);
        if (trendOf(timing, *before, request.maxSlowdown) == Trend::Slower) {
            report.slower.push_back(launch);
            slower = joined(slower, "; ", report.describeChange(launch));
        }
        ++launch;
    }
    return slower.empty() ? Result<>() : fail(Fault::Code, slower);
}

Result<> runInSession(const RunRequest& request, Session& session, RunReport& report, const Supervision& supervision)
{
    CLDECK_CHECK(prepare(request.input, session, report.preparation, supervision));
    const Project& whole = report.preparation.project;
    if (request.lastStep >= whole.steps.size())
        return badInput(Message::verbatim("--until: The last step is number %1.").with(whole.steps.size()));
    const Project project = request.lastStep ? upToStep(whole, *request.lastStep) : whole;
    std::vector<std::uint64_t> saved;
    for (const RunRequest::Save& save : request.saves) {
        CLDECK_TRY(saved.emplace_back(),
                   at("--save " + save.variable + "=" + save.file.string(), checkSave(save, project)));
    }
    CLDECK_TRY(const auto baseline,
               request.baseline.empty() ? std::vector<Timing>() : at("--baseline", readBaseline(request.baseline)));

    Supervision listening = supervision;
    listening.onPrinted = [&](const std::string& text) {
        report.output += text;
        if (supervision.onPrinted)
            supervision.onPrinted(text);
    };
    supervision.announce(Message::tr("Running…"));
    CLDECK_TRY(RunResult result, session.run(project, *report.preparation.build, listening));
    report.result = std::make_shared<RunResult>(result);
    if (!result.ok())
        report.verdict.blame(Fault::Code);
    if (request.onChecked)
        request.onChecked(report);

    CLDECK_TRY(report.remarks, remarksOnData(session, project, result, supervision));
    if (const std::string& kernel = request.input.kernel; followsOtherSteps(request.input.project, kernel))
        report.remarks.push_back(
            {"alone", Severity::Note, Message::tr("%1 has run without the steps before it.").with(kernel),
             Message::tr("It got the initial contents, and what is expected after the other steps was not checked.")});
    CLDECK_TRY(report.digests, request.withDigests ? digestsOf(session, result, supervision) : RunDigests());
    supervision.announce(Message::tr("Timing…"));
    CLDECK_TRY(result.timings, session.measure(result, request.repeats, listening));
    for (Timing& timing : result.timings)
        timing.runBytes = result.transfers.bytes;
    report.result = std::make_shared<RunResult>(result);
    report.measured = true;
    for (std::size_t index = 0; index < saved.size(); ++index) {
        supervision.announce(Message::tr("Writing %1…").with(request.saves[index].file.string()));
        CLDECK_CHECK(session.save(result, saved[index], request.saves[index].file, supervision));
    }
    if (!result.finding.empty())
        return fail(Fault::Code, result.finding);
    return request.baseline.empty() ? Result<>() : judgeAgainst(baseline, request, report);
}

} // namespace

Message RunReport::describeChange(std::size_t launch) const
{
    const Timing& timing = result->timings.at(launch);
    return joined(Message::verbatim(timing.kernel), ": ",
                  describeTrend(timing, baseline.at(launch), result->agreement()));
}

RunReport runProject(const RunRequest& request, const Supervision& supervision)
{
    return makeReport<RunReport>([&](RunReport& report) -> Result<> {
        if (!request.recording)
            return runInSession(request, *request.input.sessionToUse(), report, supervision);
        const Project& project = request.input.project;
        Invocation worker{{"cldeck-worker", project.file.empty() ? project.sources.front() : project.file.string()}};
        CLDECK_TRY(Recording recording, Recording::create(*request.recording, worker));
        // The trace is finished only when its worker has gone.
        Result<> outcome = runInSession(request, *std::make_unique<Session>(request.input.device, worker.environment),
                                        report, supervision);
        recording.finish({});
        report.traced = true;
        return outcome;
    });
}

} // namespace cldeck::workflows
