// cldeck-cli extract and put-back: a launch out of a trace, and an edit back into its application.
#include "app/cli/command.h"
#include "core/base/strings.h"
#include "core/extraction/extraction.h"
#include "core/extraction/put_back.h"
#include "core/formats/project_file.h"

#include <fmt/format.h>

namespace cldeck::cli {

namespace {

/// Its output goes to stderr, since stdout is ours.
Result<ExitStatus> runRecorded(const RecordOptions& options, Invocation invocation)
{
    if (invocation.command.empty())
        return badInput(Message::tr("The trace does not say what was recorded."));
    Report::note("Running: " + spokenInvocation(invocation));
    invocation.outputToErrors = true;
    auto recorded = RecordedApplication::start(options, invocation);
    if (!recorded)
        return badInput(recorded.error().message);
    const ExitStatus status = recorded->application.wait();
    recorded->recording.finish(status);
    return status;
}

void reportRemarks(const std::vector<Message>& remarks, Report& report)
{
    report["remarks"] = Json::array();
    for (const Message& remark : remarks) {
        report["remarks"].push_back(remark.render());
        Report::note(remark.render());
    }
}

Result<Extraction> extractAnew(const Arguments& arguments, const ExtractionWish& wish)
{
    CLDECK_TRY(const auto scratch, TemporaryFolder::create());
    CLDECK_TRY(const auto first, extract(arguments.file, wish, scratch.path() / "first", {}));
    if (!first.provenance.launches || (!first.project.empty() && !first.provenance.loadedAsBinary))
        return extract(arguments.file, wish, arguments.output, {});
    const SecondRecording second(first, scratch.path() / "second.cltrace");
    CLDECK_CHECK(runRecorded(second.options, second.invocation));
    return extract(second.options.trace, second.wish, arguments.output, {});
}

} // namespace

Result<> extractLaunch(const Arguments& arguments, Report& report)
{
    if (arguments.launch.empty() == !arguments.build)
        return badInput(Message::verbatim("Give either --launch or --build."));
    CLDECK_TRY(const auto wish, arguments.build ? ExtractionWish{ExtractionWish::Kind::Build, *arguments.build}
                                                : at("--launch", ExtractionWish::parse(arguments.launch)));
    CLDECK_CHECK(checkExtractionFolder(arguments.output));
    CLDECK_TRY(const auto extraction, arguments.recordAgain ? extractAnew(arguments, wish)
                                                            : extract(arguments.file, wish, arguments.output, {}));
    const Provenance& provenance = extraction.provenance;
    if (extraction.project.empty())
        return badInput(
            Message::verbatim(
                "The trace lacks the contents of memory for this. Record with --data and enough --data-budget, or add --record-again to run this now: %1")
                .with(spokenInvocation(provenance.invocation)));
    report["project"] = extraction.project.string();
    report["device"] = provenance.device;
    report["kernels"] = extraction.kernels;
    report["from_binary"] = provenance.loadedAsBinary;
    if (provenance.launches)
        report["launches"] = Json::array({provenance.launches->first, provenance.launches->second});
    reportRemarks(extraction.remarks, report);
    if (provenance.loadedAsBinary && !arguments.recordAgain)
        Report::note("For its source, add --record-again, which turns the caches of PyOpenCL and OpenCV off.");
    report.print(fmt::format(
        "Wrote {}{}\n", extraction.project.string(),
        provenance.launches
            ? fmt::format(": {}, as run on {}", abbreviated(join(extraction.kernels, ", "), 200), provenance.device)
            : ""));
    return {};
}

Result<> putBack(const Arguments& arguments, Report& report)
{
    if (arguments.trace.empty() && arguments.patch.empty())
        return badInput(Message::verbatim("Give -o for the new trace, or --patch, or both."));
    CLDECK_TRY(const Project project, openProject(arguments.file));
    if (!arguments.patch.empty()) {
        CLDECK_TRY(const auto patch, patchOf(project, {}));
        CLDECK_CHECK(writeFileAtomically(arguments.patch, patch));
        report.print("Wrote " + arguments.patch + "\n");
    }
    if (arguments.trace.empty())
        return {};

    CLDECK_TRY(const auto substitution, Substitution::create(project, {}));
    if (normalized(arguments.trace) == substitution.provenance().trace)
        return badInput(Message::tr("%1 is the trace itself.").with(arguments.trace));
    CLDECK_TRY(const ExitStatus status,
               runRecorded(substitution.optionsFor(arguments.trace), substitution.invocation()));
    CLDECK_TRY(const auto after, loadHotspots(arguments.trace, {}));
    SubstitutionOutcome outcome = outcomeOfSubstitution(*after.trace);
    const auto before = loadHotspots(substitution.provenance().trace, {});
    report["replaced"] = outcome.replaced;
    report["status"] = status.signal != 0 ? 128 + status.signal : status.code;
    if (!before)
        outcome.remarks.push_back(
            joined(Message::tr("There is nothing to compare with."), " ", before.error().message));
    else if (outcome.replaced > 0)
        report.print(reportChanges(before->timeline, after.timeline, report));
    const bool endedWorse = (status.signal != 0 || status.code != 0) &&
                            (!before || !before->trace || before->trace->records().header().exitCode != status.code ||
                             before->trace->records().header().signal != status.signal);
    if (endedWorse)
        outcome.remarks.push_back(describeEnd(status));
    reportRemarks(outcome.remarks, report);
    if (!outcome.ok)
        return fail(Fault::Code, outcome.remarks.front());
    if (endedWorse)
        return fail(status.signal != 0 ? Fault::Driver : Fault::Code, describeEnd(status));
    return {};
}

} // namespace cldeck::cli
