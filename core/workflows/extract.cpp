#include "core/workflows/extract.h"

#include "core/api/names.h"
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/devices/scan.h"
#include "core/formats/project_file.h"
#include "core/project/trust.h"
#include "core/trace/extraction/draft.h"
#include "core/trace/extraction/trace_agreement.h"
#include "core/workflows/build.h"
#include "core/workflows/report_json.h"

namespace cldeck::workflows {
namespace {

/// Extracts from a trace, or from a copy with the contents that a replay has computed.
class TraceSource {
public:
    TraceSource(const ExtractRequest& request, ExtractReport& report, const Supervision& supervision)
        : m_request(request), m_report(report), m_supervision(supervision), m_file(request.input.trace)
    {
    }

    /// Replays once for all of these, if the trace lacks data and has inputs.
    Result<> prepare(std::span<const ExtractionOptions> selections)
    {
        CLDECK_TRY(const auto trace, trace::Trace::open(m_file));
        if (!hasInputs(trace->records().header()) || hasAllData(trace->records().header()))
            return {};
        WantedContents wanted;
        for (const ExtractionOptions& selection : selections) {
            CLDECK_TRY(const ExtractionOptions resolved, resolveSelection(*trace, selection, m_supervision.stop));
            if (resolved.kind == ExtractionOptions::Kind::Launches)
                wanted.calls.emplace_back(trace->launches()[resolved.first], trace->launches()[resolved.last]);
            for (const trace::CallIndex call :
                 selection.kind == ExtractionOptions::Kind::Slowest
                     ? slowestLaunches(*trace, selection).value_or(std::vector<trace::CallIndex>())
                     : std::vector<trace::CallIndex>())
                wanted.calls.emplace_back(call, call);
        }
        if (wanted.calls.empty() || std::ranges::all_of(wanted.calls, [&trace](const auto& calls) {
                return calls.first == calls.second && (trace->records().header().options & trace::withData) != 0 &&
                       !trace->notesOf(calls.first).empty();
            }))
            return {};
        CLDECK_TRY(m_scratch, TemporaryFolder::create());
        m_replayed = computeContents({m_request.input, wanted, m_scratch->path() / "replayed.cltrace"}, m_supervision);
        m_report.needsTrust = m_replayed.needsConsent;
        if (const auto failure = m_replayed.verdict.failure())
            return fail(*failure);
        m_file = m_scratch->path() / "replayed.cltrace";
        return {};
    }

    Result<Extraction> extractInto(ExtractionOptions selection, const fs::path& folder)
    {
        selection.firstTrace = normalized(m_request.input.trace);
        m_supervision.announce(Message::tr("Extracting…"));
        CLDECK_TRY(Extraction extraction, extract(m_file, selection, folder, m_supervision.stop));
        if (m_scratch && extraction.project.empty() && !m_replayed.obstacle.empty())
            extraction.remarks = {m_replayed.obstacle};
        else if (m_scratch)
            extraction.remarks.push_back(
                Message::tr("The inputs and the expected results come from a replay on %1.").with(m_replayed.device));
        return extraction;
    }

private:
    const ExtractRequest& m_request;
    ExtractReport& m_report;
    const Supervision& m_supervision;
    fs::path m_file;
    std::optional<TemporaryFolder> m_scratch;
    ContentsReport m_replayed;
};

Result<Extraction> extractAnew(const ExtractRequest& request, ExtractReport& report, const Supervision& supervision)
{
    CLDECK_TRY(const auto scratch, TemporaryFolder::create());
    TraceSource source(request, report, supervision);
    CLDECK_CHECK(request.earlier ? Result<>() : source.prepare({&request.options, 1}));
    CLDECK_TRY(const Extraction first,
               request.earlier ? *request.earlier : source.extractInto(request.options, scratch.path() / "first"));
    const bool isWhole = !first.provenance.launches || (!first.project.empty() && !first.provenance.loadedAsBinary);
    if (isWhole && !request.earlier)
        return source.extractInto(request.options, request.folder);
    CLDECK_CHECK(request.consent.require(first.provenance.invocation, report.needsConsent));
    SecondRecording second(first, scratch.path() / "second.cltrace");
    second.selection.encoding = request.options.encoding;
    second.selection.tolerance = request.options.tolerance;
    CLDECK_TRY(const fs::path trace,
               request.recordAgain({Rerun::ForExtraction, first.provenance.trace, second.options, second.invocation}));
    supervision.announce(Message::tr("Extracting…"));
    if (const auto again = trace::Trace::read(trace, supervision.stop); again && (*again)->launches().empty())
        return badInput(
            describeIdleRerun({(*again)->records().header().exitCode, (*again)->records().header().signal}));
    CLDECK_TRY(Extraction extraction, extract(trace, second.selection, request.folder, supervision.stop));
    if (extraction.project.empty())
        return badInput(Message::tr(
            "The new trace lacks the contents too: the application ended before the launch did, or they could not be copied."));
    return extraction;
}

Result<> extractEachKernel(const ExtractRequest& request, ExtractReport& report, const Supervision& supervision)
{
    CLDECK_TRY(const auto trace, trace::Trace::read(request.input.trace, supervision.stop));
    std::vector<trace::KernelTotal> kernels = trace->kernels();
    std::ranges::sort(kernels, std::greater(), &trace::KernelTotal::nanoseconds);
    std::vector<ExtractionOptions> selections;
    for (const trace::KernelTotal& kernel : kernels) {
        ExtractionOptions selection = request.options;
        std::tie(selection.kind, selection.kernel) = std::pair(ExtractionOptions::Kind::Slowest, kernel.name);
        if (const auto launches = slowestLaunches(*trace, selection))
            selections.push_back(std::move(selection));
        else
            report.skipped.push_back(launches.error().message);
    }
    TraceSource source(request, report, supervision);
    CLDECK_CHECK(source.prepare(selections));
    Draft names;
    for (const ExtractionOptions& selection : selections) {
        std::string name = selection.kernel.substr(0, 100);
        std::ranges::replace_if(name, std::not_fn(isWordCharacter), '_');
        auto made = source.extractInto(selection, request.folder / names.claimName(name));
        if (!made && made.error().fault == Fault::Stopped)
            return fail(made.error());
        if (made && !made->project.empty())
            (report.extraction ? report.others.emplace_back() : report.extraction.emplace()) = std::move(*made);
        else
            report.skipped.push_back(
                joined(Message::verbatim(selection.kernel), ": ",
                       made ? Message::tr("The trace lacks the contents of memory for this.") : made.error().message));
    }
    if (!report.extraction)
        return badInput(report.skipped.empty() ? Message::tr("The trace has no launch that was seen to end.")
                                               : report.skipped.front());
    return {};
}

/// Builds the project of a build that had failed, and says so if it does not fail here.
void checkFailure(Extraction& extraction, const Supervision& supervision)
{
    auto input = openInput({extraction.project});
    const auto inventory = scanDevices({supervision, std::chrono::seconds(10)});
    const std::vector<const Device*> devices = inventory ? inventory->devices() : std::vector<const Device*>();
    const auto same = std::ranges::find(devices, extraction.provenance.device, &Device::name);
    const Message failed =
        Message::tr("The application's build failed with %1.").with(errorName(extraction.buildStatus));
    if (!input || same == devices.end() || !describeUntrusted(input->project).empty()) {
        extraction.remarks.push_back(joined(
            failed, " ", Message::tr("Whether this project fails too was not tried, and may depend on the device.")));
        return;
    }
    input->device = **same;
    if (buildProject({*input}, supervision).verdict.ok())
        extraction.remarks.push_back(joined(
            failed, " ",
            Message::tr(
                "This project builds on the same device. Its options are \"%1\" in place of \"%2\", cldeck finds its headers in place of the driver, and it is built in one step.")
                .with(input->project.options, extraction.buildOptions)));
}

Json extractionInJson(const Extraction& extraction)
{
    const Provenance& provenance = extraction.provenance;
    Json document = {{"project", extraction.project.string()},
                     {"device", provenance.device},
                     {"kernels", extraction.kernels},
                     {"from_binary", provenance.loadedAsBinary}};
    if (provenance.launches)
        document["launches"] = Json::array({provenance.launches->first, provenance.launches->second});
    document["remarks"] = messagesInJson(extraction.remarks);
    return document;
}

} // namespace

ExtractReport extractProject(const ExtractRequest& request, const Supervision& supervision)
{
    return makeReport<ExtractReport>([&](ExtractReport& report) -> Result<> {
        CLDECK_CHECK(at("--encoding", checkEncoding(request.options.encoding)));
        report.ofEachKernel = request.eachKernel;
        if (request.eachKernel) {
            CLDECK_CHECK(extractEachKernel(request, report, supervision));
        } else if (request.recordAgain) {
            CLDECK_TRY(report.extraction, extractAnew(request, report, supervision));
        } else {
            TraceSource source(request, report, supervision);
            CLDECK_CHECK(source.prepare({&request.options, 1}));
            CLDECK_TRY(report.extraction, source.extractInto(request.options, request.folder));
        }
        std::vector<Extraction> all = report.others;
        Extraction& first = all.emplace_back(report.extraction.value_or(Extraction()));
        report.lacksContents = first.project.empty();
        if (report.lacksContents)
            return badInput(joined(Message::tr("The trace lacks the contents of memory for this."), " ",
                                   first.remarks.empty() ? Message() : first.remarks.back()));
        for (const Extraction& one : request.input.trust ? std::span(all) : std::span<Extraction>()) {
            CLDECK_TRY(Project project, openProject(one.project));
            trust(project);
        }
        if (first.buildStatus != 0)
            checkFailure(first, supervision);
        report.extraction = first;
        return {};
    });
}

std::string formatJson(const ExtractReport& report)
{
    Json document = report.extraction && !report.lacksContents ? extractionInJson(*report.extraction) : Json::object();
    if (report.extraction && report.ofEachKernel) {
        document["projects"] = Json::array({extractionInJson(*report.extraction)});
        std::ranges::transform(report.others, std::back_inserter(document["projects"]), extractionInJson);
        document["skipped"] = messagesInJson(report.skipped);
    }
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
