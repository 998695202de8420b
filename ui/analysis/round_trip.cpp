#include "ui/analysis/round_trip.h"

#include "core/base/files.h"
#include "core/project/output_rule.h"
#include "ui/widgets/verdict_controls.h"

#include <future>

namespace cldeck {

namespace {

/// An earlier extraction may hold edits, so no folder is reused.
fs::path newExtractionFolder()
{
    const fs::path all = userDataFolder() / "extracted";
    int number = 1;
    while (!checkOutput({all / std::to_string(number), OutputPath::Kind::NewFolder}))
        ++number;
    return all / std::to_string(number);
}

LiveText inLines(const std::vector<Message>& messages)
{
    Message text;
    for (const Message& message : messages)
        text = joined(text, "\n", message);
    return text.empty() ? LiveText() : live(text);
}

} // namespace

RoundTrip::RoundTrip(Shell& shell, AnalysisDocument& document, AnalysisRun& run)
    : m_shell(shell), m_document(document), m_run(run)
{
    connect(&shell, &Shell::extractionRequested, this,
            [this](const fs::path& trace, std::uint32_t call, const std::optional<SourceLine>& line,
                   const DebugFollowUp& followUp) {
                ExtractionOptions selection{ExtractionOptions::Kind::Call, call};
                selection.line = line;
                openInWorkbench(trace, selection);
                m_followUp = followUp;
            });
    connect(&shell, &Shell::putBackRequested, this,
            [this](const Project& project, const Overlay& overlay) { putBack({project, overlay}); });
    connect(&document, &AnalysisDocument::comparisonChanged, this, &RoundTrip::announceVerdict);
    connect(&shell, &Shell::sourceRecordingRequested, this, [this](const Project& project) {
        if (const auto provenance = readProvenance(project.folder))
            extract({.input = {}, .options = {}, .folder = {}, .earlier = Extraction{.provenance = *provenance}}, true);
        else
            m_shell.showError(provenance.error());
    });
}

void RoundTrip::openInWorkbench(const fs::path& trace, const ExtractionOptions& selection)
{
    m_followUp = {};
    extract({{trace}, selection, {}}, false);
}

void RoundTrip::extractEachKernel(const fs::path& trace, const fs::path& folder)
{
    extract({{trace}, {}, folder, true}, false);
}

void RoundTrip::extract(workflows::ExtractRequest request, bool recordsAgain)
{
    m_extracting.start(
        [this, request, recordsAgain](const Task::Context& context) mutable {
            request.folder = request.eachKernel ? request.folder : newExtractionFolder();
            if (recordsAgain)
                request.recordAgain = std::bind_front(&RoundTrip::record, this, std::cref(context));
            return workflows::extractProject(request, supervise(m_extracting, context));
        },
        std::bind_front(&RoundTrip::showExtraction, this, request));
}

void RoundTrip::showExtraction(const workflows::ExtractRequest& request, const workflows::ExtractReport& report)
{
    m_shell.lastReport().keep(report);
    m_shell.banner().clear();
    workflows::ExtractRequest again = request;
    if (report.needsConsent) {
        again.consent.given = true;
        askForConsent(report.verdict.error, [this, again] { extract(again, true); });
    } else if (report.needsTrust) {
        again.input.trust = true;
        askForConsent(report.verdict.error, [this, again] { extract(again, false); });
    } else if (report.lacksContents && report.extraction) {
        again.earlier = report.extraction;
        const std::string command = formatInvocation(report.extraction->provenance.invocation);
        m_shell.banner().say(
            Banner::Tone::Warning,
            live(joined(report.verdict.error, " ", Message::tr("Recording it again runs: %1").with(command))),
            {{[] { return tr("Record It Again"); }, [this, again] { extract(again, true); }}});
    } else if (const auto failure = report.verdict.failure()) {
        m_shell.showError(*failure);
    } else if (request.eachKernel) {
        std::vector<Message> lines = report.skipped;
        lines.insert(lines.begin(), Message::tr("Wrote %1 {project|projects} into %2.", nullptr,
                                                report.others.size() + 1, request.folder.string()));
        m_shell.banner().say(report.skipped.empty() ? Banner::Tone::Notice : Banner::Tone::Warning, inLines(lines));
    } else if (const auto& extraction = report.extraction) {
        const auto devices = m_shell.devices().inventory().devices();
        if (const auto same = std::ranges::find(devices, extraction->provenance.device, &Device::name);
            same != devices.end())
            m_shell.devices().choose((*same)->identity());
        const DebugFollowUp followUp = std::exchange(m_followUp, {});
        if (!followUp.devices.empty())
            m_shell.devices().choose(followUp.devices.front().identity());
        emit m_shell.openRequested(extraction->project);
        if (followUp.finding || followUp.devices.size() > 1)
            emit m_shell.debuggingRequested(followUp, extraction->place.value_or(Location()));
        if (extraction->place)
            emit m_shell.locationRequested(*extraction->place);
        if (!extraction->remarks.empty())
            m_shell.banner().say(Banner::Tone::Warning, inLines(extraction->remarks));
    }
}

void RoundTrip::putBack(workflows::PutBackRequest request)
{
    const auto tolerance = m_document.tolerance();
    if (!tolerance || m_run.isRunning()) {
        m_shell.showError(tolerance ? Error{Fault::Input, Message::tr("Another analysis is still running.")}
                                    : tolerance.error());
        return;
    }
    request.tolerance = *tolerance;
    m_shell.banner().clear();
    m_puttingBack.start(
        [this, request](const Task::Context& context) mutable {
            request.recorder = std::bind_front(&RoundTrip::record, this, std::cref(context));
            return workflows::putBack(request, supervise(m_puttingBack, context));
        },
        std::bind_front(&RoundTrip::showPutBack, this, request));
}

void RoundTrip::showPutBack(const workflows::PutBackRequest& request, const workflows::PutBackReport& report)
{
    m_shell.lastReport().keep(report);
    m_lastPutBack = request;
    m_account = report.account;
    if (report.needsConsent) {
        m_lastPutBack.consent.given = true;
        askForConsent(report.verdict.error, [this, again = m_lastPutBack] { putBack(again); });
        return;
    }
    const auto edited = report.comparison ? m_document.adopt(report.traces.after->file)
                                          : fail(report.verdict.failure().value_or(Error()));
    if (!edited) {
        m_shell.showError(edited.error());
        return;
    }
    const auto before = isFile(report.traces.before) ? m_document.adopt(report.traces.before) : AnalysisResult();
    m_document.openPutBack(*edited, before ? before->folder : fs::path(), report);
    emit compared();
}

void RoundTrip::askForConsent(const Message& question, const std::function<void()>& agree)
{
    m_shell.banner().say(Banner::Tone::Warning, live(question), {{[] { return tr("Trust and Run"); }, agree}});
}

Result<fs::path> RoundTrip::record(const Task::Context& context, const workflows::RerunRequest& rerun)
{
    auto recorded = std::make_shared<std::promise<Result<fs::path>>>();
    std::future<Result<fs::path>> trace = recorded->get_future();
    // If the run drops its callback without a trace, the promise breaks, which ends the wait with an error.
    context.tell([this, rerun, recorded = std::move(recorded)] {
        m_shell.banner().clear();
        const auto first = std::ranges::find(m_document.results(), rerun.firstTrace, &AnalysisResult::file);
        const bool isPutBack = first != m_document.results().end() && rerun.purpose != workflows::Rerun::ForExtraction;
        const auto started = m_run.start(
            {.name = nameFor(rerun), .target = isPutBack ? first->target : ""}, rerun.options, rerun.invocation,
            [recorded](const AnalysisResult& result) { recorded->set_value(result.file); });
        if (!started)
            recorded->set_value(fail(started.error()));
    });
    while (trace.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        if (context.stop.stop_requested())
            return fail(Fault::Stopped, Message::tr("Stopped."));
    }
    return trace.get();
}

std::string RoundTrip::nameFor(const workflows::RerunRequest& rerun) const
{
    const auto known = std::ranges::find(m_document.results(), rerun.firstTrace, &AnalysisResult::file);
    const QString first = qs(known != m_document.results().end() ? known->name : rerun.firstTrace.stem().string());
    if (rerun.purpose == workflows::Rerun::ForExtraction)
        return tr("%1, launch %2").arg(first).arg(rerun.options.launches.value_or(std::pair(0, 0)).first).toStdString();
    return (rerun.purpose == workflows::Rerun::WithEdit ? tr("%1, edited") : tr("%1, with data"))
        .arg(first)
        .toStdString();
}

Supervision RoundTrip::supervise(Task& task, const Task::Context& context)
{
    const auto show = [this, &task, &context](const Message& text) {
        context.tell([this, &task, text] {
            m_shell.banner().say(Banner::Tone::Notice, live(text),
                                 {{[] { return tr("Cancel"); }, [&task] { task.cancel(); }}});
        });
    };
    return {.stop = context.stop, .onProgress = show};
}

void RoundTrip::announceVerdict()
{
    const auto& changes = m_document.comparison();
    if (!changes || !*changes || !(*changes)->faults)
        return;
    const TraceAgreement& results = (*changes)->results;
    if (const std::vector<Message> faults = (*changes)->faults.value_or(std::vector<Message>()); !faults.empty()) {
        m_shell.banner().say(Banner::Tone::Error, inLines(faults));
        return;
    }
    std::vector<Message> lines = m_account;
    lines.insert(lines.begin(), joined(Message::tr("The application ran with your edit."), " ", results.explanation));
    std::vector<Banner::Choice> choices;
    if (results.needsRecordingWithData)
        choices.push_back({[] { return tr("Record Both with Data"); },
                           [this, again = m_lastPutBack]() mutable {
                               again.recordsBoth = true;
                               putBack(again);
                           }});
    m_shell.banner().say(toneFor(results.agreement), inLines(lines), choices);
}

} // namespace cldeck
