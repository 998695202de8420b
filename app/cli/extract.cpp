// cldeck-cli extract and put-back: a launch out of a trace, and an edit back into its application.
#include "app/cli/command.h"
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/formats/project_file.h"
#include "core/project/trust.h"
#include "core/trace/extraction/extraction.h"
#include "core/trace/extraction/put_back.h"
#include "core/trace/extraction/put_back_verdict.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cldeck::cli {

namespace {

Result<> requireTrust(const Invocation& invocation, const Arguments& arguments)
{
    const Message untrusted = describeUntrusted(invocation);
    if (!untrusted.empty() && !arguments.trust)
        return badInput(joined(untrusted, "\n", Message::verbatim("Add --trust to run it.")));
    trust(invocation);
    return {};
}

/// Its output goes to stderr, since stdout is ours.
Result<> runRecorded(const RecordOptions& options, Invocation invocation)
{
    if (invocation.command.empty())
        return badInput(Message::tr("The trace does not say what was recorded."));
    Report::note("Running: " + formatInvocation(invocation));
    invocation.outputToErrors = true;
    auto recorded = RecordedApplication::start(options, invocation);
    if (!recorded)
        return badInput(recorded.error().message);
    recorded->recording.finish(recorded->application.wait());
    return {};
}

void reportRemarks(const std::vector<Message>& remarks, Report& report)
{
    report["remarks"] = Json::array();
    for (const Message& remark : remarks) {
        report["remarks"].push_back(remark.render());
        Report::note(remark.render());
    }
}

Result<Extraction> extractAnew(const Arguments& arguments, const ExtractionOptions& wish)
{
    CLDECK_TRY(const auto scratch, TemporaryFolder::create());
    CLDECK_TRY(const auto first, extract(arguments.file, wish, scratch.path() / "first", {}));
    if (!first.provenance.launches || (!first.project.empty() && !first.provenance.loadedAsBinary))
        return extract(arguments.file, wish, arguments.output, {});
    CLDECK_CHECK(requireTrust(first.provenance.invocation, arguments));
    SecondRecording second(first, scratch.path() / "second.cltrace");
    second.selection.encoding = wish.encoding;
    second.selection.tolerance = wish.tolerance;
    CLDECK_CHECK(runRecorded(second.options, second.invocation));
    return extract(second.options.trace, second.selection, arguments.output, {});
}

} // namespace

Result<> extractLaunch(const Arguments& arguments, Report& report)
{
    if (arguments.launch.empty() == !arguments.build)
        return badInput(Message::verbatim("Give either --launch or --build."));
    CLDECK_TRY(auto wish, arguments.build ? ExtractionOptions{ExtractionOptions::Kind::Build, *arguments.build}
                                          : at("--launch", ExtractionOptions::parse(arguments.launch)));
    CLDECK_CHECK(at("--encoding", checkEncoding(arguments.encoding)));
    wish.encoding = arguments.encoding;
    CLDECK_TRY(wish.tolerance, givenTolerance(arguments));
    CLDECK_TRY(const auto extraction, arguments.recordAgain ? extractAnew(arguments, wish)
                                                            : extract(arguments.file, wish, arguments.output, {}));
    const Provenance& provenance = extraction.provenance;
    if (extraction.project.empty())
        return badInput(
            Message::verbatim(
                "The trace lacks the contents of memory for this. Record with --data and enough --data-budget, or add --record-again to run this now: %1")
                .with(formatInvocation(provenance.invocation)));
    if (arguments.trust) {
        CLDECK_TRY(Project project, openProject(extraction.project));
        trust(project);
    }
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
    std::vector<std::string> settings;
    CLDECK_TRY(const Project project, openInput(arguments, settings));
    if (!arguments.patch.empty()) {
        CLDECK_TRY(const auto patch, patchOf(project, {}));
        CLDECK_CHECK(writeFileAtomically(arguments.patch, patch));
        report.print("Wrote " + arguments.patch + "\n");
    }
    if (arguments.trace.empty())
        return {};

    CLDECK_TRY(const Tolerance tolerance, givenTolerance(arguments));
    CLDECK_TRY(const auto substitution, Substitution::create(project, {}));
    CLDECK_CHECK(requireTrust(substitution.provenance().invocation, arguments));
    CLDECK_TRY(const auto scratch, TemporaryFolder::create());
    const bool recordsBoth = arguments.recordAgain;
    const fs::path first = recordsBoth ? scratch.path() / "unedited.cltrace" : substitution.provenance().trace;
    CLDECK_CHECK(runRecorded(recordsBoth ? substitution.optionsWithData(arguments.trace, true)
                                         : substitution.optionsFor(arguments.trace),
                             substitution.invocation()));
    if (recordsBoth)
        CLDECK_CHECK(runRecorded(substitution.optionsWithData(first, false), substitution.invocation()));

    CLDECK_TRY(const auto after, loadHotspots(arguments.trace, {}));
    const auto before = loadHotspots(first, {});
    CLDECK_TRY(const auto verdict,
               judgePutBack(before ? before->trace.get() : nullptr, *after.trace, substitution, tolerance, {}));
    const Agreement agreement = verdict.results.agreement;
    report["replaced"] = verdict.replaced;
    report["status"] = verdict.status.signal != 0 ? 128 + verdict.status.signal : verdict.status.code;
    if (before && verdict.replaced > 0)
        report.print(reportChanges(before->timeline, after.timeline, agreement, isMatch(agreement), report));
    if (const std::string explanation = reportAgreement(verdict.results, report); isMatch(agreement))
        report.print(explanation);
    // The first fault is the command's error.
    std::vector<Message> remarks(verdict.faults.begin() + (verdict.faults.empty() ? 0 : 1), verdict.faults.end());
    if (!before)
        remarks.push_back(joined(Message::tr("There is nothing to compare with."), " ", before.error().message));
    if (verdict.faults.empty() && agreement == Agreement::Unverified)
        remarks.push_back(verdict.results.explanation);
    reportRemarks(remarks, report);
    if (!verdict.faults.empty())
        report["remarks"].insert(report["remarks"].begin(), verdict.faults.front().render());
    if (verdict.results.mayBeSettled && !recordsBoth)
        Report::note("To verify it, add --record-again, which also runs the application without the edit.");
    return verdict.faults.empty() ? Result<>() : fail(Fault::Code, verdict.faults.front());
}

} // namespace cldeck::cli
