#include "core/trace/extraction/extraction.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/formats/project_file.h"
#include "core/project/settings.h"
#include "core/trace/calls/call_text.h"
#include "core/trace/extraction/extracted_launches.h"
#include "core/trace/extraction/program_files.h"

namespace cldeck {

namespace {

using trace::CallIndex;
using trace::Trace;

void noteClashes(Draft& draft, const Ledger& ledger, const std::vector<RecordedStep>& steps)
{
    for (const Problem& problem : ledger.problems().sorted()) {
        const auto isOurs = [&problem](const RecordedStep& step) {
            return step.call == problem.call || holds(problem.related, step.call);
        };
        if (problem.kind == ProblemKind::MissingDependency && std::ranges::any_of(steps, isOurs))
            draft.remark(
                Message::tr("The recorded contents may be in part another command's work. %1").with(problem.message));
    }
}

/// Returns false if the trace lacks the launches' memory contents.
Result<bool> draftLaunches(Draft& draft, Trace& trace, const ExtractionOptions& selection, Extraction& extraction,
                           const std::stop_token& stop)
{
    // Contents arrive some time after their command.
    for (bool more = true;;) {
        Ledger ledger(trace, Ledger::Depth::Problems);
        CLDECK_TRY(const auto steps,
                   stepsBetween(ledger, trace.launches()[selection.first], trace.launches()[selection.last]));
        extraction.kernels.clear();
        for (const RecordedStep& step : steps) {
            if (step.shape.signature != nullptr)
                extraction.kernels.push_back(step.shape.name());
        }
        if (extraction.kernels.empty())
            return badInput(Message::tr("This launch failed on the device, so it left nothing to expect."));
        if (!selection.kernel.empty() && !holds(extraction.kernels, selection.kernel))
            return badInput(
                Message::tr(
                    "Launch %1 was %2 before, and is %3 now. The application does not run the same way twice: record all of it with data.")
                    .with(selection.first, selection.kernel, extraction.kernels.front()));
        const bool isTimed = std::ranges::all_of(
            steps, [&trace](const RecordedStep& step) { return trace.timesOf(step.call).has_value(); });
        if (hasContents(ledger, steps, more) && (isTimed || !more)) {
            noteClashes(draft, ledger, steps);
            return addSteps(draft, ledger, steps, stop).map([] { return true; });
        }
        if (!more || (trace.records().header().options & trace::withData) == 0)
            return false;
        CLDECK_TRY(more, readOn(trace, stop));
    }
}

/// Extracted files are as private as the trace. The project file comes last, so if it exists, so does the rest.
Result<> writeFiles(const Draft& draft, const std::string& project)
{
    for (const auto& [name, bytes] : draft.files) {
        std::error_code ignored; // Writing will name the cause.
        fs::create_directories((draft.project.folder / name).parent_path(), ignored);
        CLDECK_CHECK(writeFileAtomically(draft.project.folder / name, bytes, Privacy::OwnerOnly));
    }
    return writeFileAtomically(draft.project.file, project, Privacy::OwnerOnly);
}

Result<> writeDraft(Draft& draft)
{
    const fs::path& folder = draft.project.folder;
    // The driver took these very bytes, so there is no need to ask the user about a backslash in them.
    for (const Provenance::File& file : draft.provenance.files) {
        if (draft.project.encoding.empty() && !checkBackslashes({draft.files[file.name], {}}))
            draft.project.encoding = utf8Name;
    }
    const std::string project = formatProject(draft.project);
    CLDECK_CHECK(parseProject(project));
    for (const Provenance::File& file : draft.provenance.files)
        draft.files[fs::path(originalsFolder) / file.name] = draft.files[file.name];
    std::vector<std::string> units = draft.project.link;
    if (!units.empty())
        units.push_back(draft.project.sources.front());
    for (const std::string& unit : units)
        draft.files[fs::path(originalsFolder) / unit] = draft.files[unit];
    draft.files[fs::path(originalsFolder) / extractedProjectName] = project;
    draft.files[provenanceFile({})] = formatProvenance(draft.provenance);
    std::error_code ignored;
    const bool isNew = !fs::exists(folder, ignored);
    Result<> written = writeFiles(draft, project);
    if (!written && isNew) // What is left would have the next try refused.
        fs::remove_all(folder, ignored);
    return written;
}

std::optional<Location> placeInDraft(const Draft& draft, const SourceLine& line)
{
    std::uint64_t unit = 0;
    for (const auto& file : draft.provenance.files) {
        const bool isUnit = !file.fingerprint.empty();
        if (line.file.empty() ? isUnit && unit == line.unit : !isUnit && file.path == line.file)
            return Location{draft.project.resolve(file.name), line.line};
        unit += isUnit ? 1 : 0;
    }
    return std::nullopt;
}

} // namespace

Result<Extraction> extract(const fs::path& file, const ExtractionOptions& given, const fs::path& folder,
                           const std::stop_token& stop)
{
    CLDECK_TRY(const auto trace, Trace::open(file));
    CLDECK_TRY(const auto selection, resolveSelection(*trace, given, stop));

    Draft draft{.provenance = {given.firstTrace.empty() ? normalized(file) : given.firstTrace, trace->invocation()}};
    draft.project.file = normalized(folder / extractedProjectName);
    draft.project.folder = draft.project.file.parent_path();
    draft.project.encoding = given.encoding;
    draft.keepsLines = given.line.has_value();
    Extraction extraction;
    bool whole = true;
    if (selection.kind == ExtractionOptions::Kind::Build) {
        std::vector<UsedProgram> programs = {{programOfBuild(*trace, static_cast<CallIndex>(selection.first))}};
        CLDECK_CHECK(addPrograms(draft, programs));
        const auto build = static_cast<CallIndex>(selection.first);
        extraction.buildStatus = trace->calls()[build].status;
        draft.provenance.mayNotBuild = extraction.buildStatus != 0;
        std::ranges::move(fetchedBinariesOf(*trace, build), std::back_inserter(draft.provenance.binaries));
        extraction.buildOptions = programs.front().program.options;
        for (trace::Record note : trace->notesOf(build)) {
            if (note.is(trace::Code::BuildLog))
                draft.provenance.device = deviceName(*trace, build, note.fields.number());
        }
    } else {
        draft.provenance.launches = {selection.first, selection.last};
        CLDECK_TRY(whole, draftLaunches(draft, *trace, selection, extraction, stop));
    }
    if (whole) {
        std::ranges::copy(given.binaries, std::back_inserter(draft.provenance.binaries));
        overrideTolerance(draft.project, given.tolerance);
        CLDECK_CHECK(writeDraft(draft));
        extraction.project = draft.project.file;
        extraction.place = given.line ? placeInDraft(draft, *given.line) : std::nullopt;
    }
    extraction.provenance = std::move(draft.provenance);
    extraction.remarks = std::move(draft.remarks);
    return extraction;
}

SecondRecording::SecondRecording(const Extraction& first, const fs::path& trace)
    : options{.trace = trace,
              .data = true,
              .dataBudget = secondRecordingBudget,
              .launches = first.provenance.launches,
              .fromSource = true},
      invocation(first.provenance.invocation),
      selection{ExtractionOptions::Kind::Launches, options.launches.value_or(std::pair(0, 0)).first,
                options.launches.value_or(std::pair(0, 0)).second, first.kernels.empty() ? "" : first.kernels.front(),
                first.provenance.trace}
{
    selection.binaries = first.provenance.binaries;
}

} // namespace cldeck
