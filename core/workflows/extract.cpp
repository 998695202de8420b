#include "core/workflows/extract.h"

#include "core/base/encoding.h"
#include "core/formats/project_file.h"
#include "core/project/trust.h"
#include "core/workflows/report_json.h"

namespace cldeck::workflows {
namespace {

Result<Extraction> extractAnew(const ExtractRequest& request, ExtractReport& report, const Supervision& supervision)
{
    CLDECK_TRY(const auto scratch, TemporaryFolder::create());
    CLDECK_TRY(const Extraction first,
               request.earlier ? *request.earlier
                               : extract(request.trace, request.options, scratch.path() / "first", supervision.stop));
    const bool isWhole = !first.provenance.launches || (!first.project.empty() && !first.provenance.loadedAsBinary);
    if (isWhole && !request.earlier)
        return extract(request.trace, request.options, request.folder, supervision.stop);
    CLDECK_CHECK(request.consent.require(first.provenance.invocation, report.needsConsent));
    SecondRecording second(first, scratch.path() / "second.cltrace");
    second.selection.encoding = request.options.encoding;
    second.selection.tolerance = request.options.tolerance;
    CLDECK_TRY(const fs::path trace,
               request.recordAgain({Rerun::ForExtraction, first.provenance.trace, second.options, second.invocation}));
    supervision.announce(Message::tr("Extracting…"));
    CLDECK_TRY(Extraction extraction, extract(trace, second.selection, request.folder, supervision.stop));
    if (extraction.project.empty())
        return badInput(Message::tr(
            "The new trace lacks the contents too: the application ended before the launch did, or they could not be copied."));
    return extraction;
}

} // namespace

ExtractReport extractProject(const ExtractRequest& request, const Supervision& supervision)
{
    return makeReport<ExtractReport>([&](ExtractReport& report) -> Result<> {
        CLDECK_CHECK(at("--encoding", checkEncoding(request.options.encoding)));
        supervision.announce(Message::tr("Extracting…"));
        CLDECK_TRY(const Extraction extraction,
                   request.recordAgain ? extractAnew(request, report, supervision)
                                       : extract(request.trace, request.options, request.folder, supervision.stop));
        report.extraction = extraction;
        report.lacksContents = extraction.project.empty();
        if (report.lacksContents)
            return badInput(Message::tr("The trace lacks the contents of memory for this."));
        if (request.trustsOptions) {
            CLDECK_TRY(Project project, openProject(extraction.project));
            trust(project);
        }
        return {};
    });
}

std::string formatJson(const ExtractReport& report)
{
    Json document = Json::object();
    if (report.extraction && !report.lacksContents) {
        const auto& [project, provenance, kernels, remarks] = *report.extraction;
        document = {{"project", project.string()},
                    {"device", provenance.device},
                    {"kernels", kernels},
                    {"from_binary", provenance.loadedAsBinary}};
        if (provenance.launches)
            document["launches"] = Json::array({provenance.launches->first, provenance.launches->second});
        document["remarks"] = messagesInJson(remarks);
    }
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
