#include "core/workflows/put_back.h"

#include "core/trace/extraction/put_back.h"
#include "core/workflows/trace_json.h"

namespace cldeck::workflows {
namespace {

Result<> runWithEdit(const PutBackRequest& request, const std::shared_ptr<const Substitution>& edit, bool hidesCaches,
                     PutBackReport& report, const Supervision& supervision)
{
    const Provenance& provenance = edit->provenance();
    CLDECK_CHECK(request.consent.require(provenance.invocation, report.needsConsent));
    CLDECK_TRY(const auto scratch, TemporaryFolder::create());
    const auto record = [&](Rerun purpose, RecordOptions options) {
        options.fromSource = hidesCaches;
        return request.recorder({purpose, provenance.trace, options, edit->invocation()});
    };
    // Inputs alone cannot tell what a launch has changed.
    const auto first = trace::RecordReader::open(provenance.trace);
    const bool recordsBoth = request.recordsBoth || (first && (first->header().options & trace::withInputs) != 0 &&
                                                     !hasAllData(first->header()));
    CLDECK_TRY(const fs::path edited, record(Rerun::WithEdit, recordsBoth ? edit->optionsWithData(request.trace, true)
                                                                          : edit->optionsFor(request.trace)));
    CLDECK_TRY(const fs::path unedited,
               recordsBoth
                   ? record(Rerun::WithoutEdit, edit->optionsWithData(scratch.path() / "unedited.cltrace", false))
                   : provenance.trace);
    CLDECK_TRY(Hotspots after, loadHotspots(edited, supervision));
    report.traces = {unedited, std::make_shared<Hotspots>(std::move(after)), edit, request.tolerance};
    CLDECK_TRY(const TraceComparison comparison, compareTraces(report.traces, supervision));
    report.comparison = comparison;
    if (comparison.edit && comparison.edit->mayBeCached && !hidesCaches)
        return runWithEdit(request, edit, true, report, supervision);

    const std::vector<Message> faults = comparison.edit.value_or(PutBackVerdict()).faults;
    report.remarks = faults;
    if (!comparison.missingBaseline.empty())
        report.remarks.push_back(comparison.missingBaseline);
    if (faults.empty() && comparison.results.agreement == Agreement::Unverified)
        report.remarks.push_back(comparison.results.explanation);
    return faults.empty() ? Result<>() : fail(Fault::Code, faults.front());
}

} // namespace

PutBackReport putBack(const PutBackRequest& request, const Supervision& supervision)
{
    return makeReport<PutBackReport>([&](PutBackReport& report) -> Result<> {
        if (!request.patch.empty()) {
            CLDECK_TRY(const std::string patch, patchOf(request.project, request.overlay));
            CLDECK_CHECK(writeFileAtomically(request.patch, patch));
            report.patched = true;
        }
        if (!request.recorder && request.overrides.empty())
            return {};
        CLDECK_TRY(Substitution made, Substitution::create(request.project, request.overlay, supervision.stop));
        const auto edit = std::make_shared<const Substitution>(std::move(made));
        report.account = edit->account();
        if (!request.overrides.empty()) {
            CLDECK_CHECK(writeFileAtomically(request.overrides, formatOverrides(edit->overrides())));
            report.wroteOverrides = true;
        }
        return request.recorder ? runWithEdit(request, edit, false, report, supervision) : Result<>();
    });
}

std::string formatJson(const PutBackReport& report)
{
    Json document = Json::object();
    if (report.comparison && report.comparison->edit) {
        document = {{"replaced", report.comparison->edit->replaced},
                    {"overridden_launches", report.comparison->edit->launches},
                    {"status", report.comparison->edit->status.shellCode()}};
        addComparison(*report.comparison, document);
        document["remarks"] = messagesInJson(report.remarks);
    }
    document["host_changes"] = messagesInJson(report.account);
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
