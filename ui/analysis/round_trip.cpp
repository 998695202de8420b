#include "ui/analysis/round_trip.h"

#include "core/project/output_rule.h"
#include "ui/widgets/verdict_controls.h"

#include <QStandardPaths>

namespace cldeck {

namespace {

/// An earlier extraction may hold edits, so none is reused.
fs::path newExtractionFolder()
{
    const fs::path all =
        fs::path(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation).toStdString()) / "extracted";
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
    connect(&shell, &Shell::extractionRequested, this, [this](const fs::path& trace, std::uint32_t call) {
        openInWorkbench(trace, {ExtractionOptions::Kind::Call, call});
    });
    connect(&shell, &Shell::putBackRequested, this, [this](const Project& project, const Overlay& overlay) {
        auto made = Substitution::create(project, overlay);
        if (!made) {
            m_shell.showError(made.error());
            return;
        }
        const auto edit = std::make_shared<Substitution>(std::move(*made));
        whenTrusted(edit->provenance().invocation, [this, edit] { return putBack(edit); });
    });
    connect(&document, &AnalysisDocument::comparisonChanged, this, &RoundTrip::announceVerdict);
    connect(&shell, &Shell::sourceRecordingRequested, this, [this](const Project& project) {
        if (const auto provenance = readProvenance(project.folder))
            recordAgain({.provenance = *provenance});
        else
            m_shell.showError(provenance.error());
    });
}

void RoundTrip::openInWorkbench(const fs::path& trace, const ExtractionOptions& selection)
{
    m_jobs.stopAll();
    m_shell.banner().say(Banner::Tone::Notice, [] { return tr("Extracting…"); },
                         {{[] { return tr("Cancel"); }, [this] { m_jobs.stopAll(); }}});
    m_jobs.post([this, trace, selection](const std::stop_token& stop) {
        m_jobs.deliver([this, stop, again = !selection.firstTrace.empty(),
                        extraction = extract(trace, selection, newExtractionFolder(), stop)] {
            if (stop.stop_requested())
                return;
            if (extraction)
                onExtracted(*extraction, again);
            else
                m_shell.showError(extraction.error());
        });
    });
}

void RoundTrip::onExtracted(const Extraction& extraction, bool wasRecordedAgain)
{
    if (extraction.project.empty() && wasRecordedAgain) {
        m_shell.showError(
            {Fault::Input,
             Message::tr(
                 "The new trace lacks the contents too: the application ended before the launch did, or they could not be copied.")});
    } else if (extraction.project.empty()) {
        m_shell.banner().say(
            Banner::Tone::Warning,
            [command = qs(formatInvocation(extraction.provenance.invocation))] {
                return tr("The trace lacks the contents of memory for this. Recording it again runs: %1").arg(command);
            },
            {{[] { return tr("Record It Again"); }, [this, extraction] { recordAgain(extraction); }}});
    } else {
        const auto devices = m_shell.devices().inventory().devices();
        if (const auto same = std::ranges::find(devices, extraction.provenance.device, &Device::name);
            same != devices.end())
            m_shell.devices().choose((*same)->identity());
        emit m_shell.openRequested(extraction.project);
        if (!extraction.remarks.empty())
            m_shell.banner().say(Banner::Tone::Warning, inLines(extraction.remarks));
    }
}

std::string RoundTrip::nameOf(const Provenance& provenance) const
{
    const auto first = std::ranges::find(m_document.results(), provenance.trace, &AnalysisResult::file);
    return first != m_document.results().end() ? first->name : provenance.trace.stem().string();
}

void RoundTrip::recordAgain(const Extraction& first)
{
    const SecondRecording second(first, {});
    const AnalysisResult wanted{
        .name = tr("%1, launch %2").arg(qs(nameOf(first.provenance))).arg(second.selection.first).toStdString()};
    whenTrusted(first.provenance.invocation, [this, wanted, second] {
        return m_run.start(wanted, second.options, second.invocation,
                           [this, selection = second.selection](const AnalysisResult& result) {
                               openInWorkbench(result.file, selection);
                           });
    });
}

void RoundTrip::whenTrusted(const Invocation& invocation, const std::function<Result<>()>& run)
{
    const auto go = [this, invocation, run] {
        trust(invocation);
        m_shell.banner().clear();
        if (const auto started = run(); !started)
            m_shell.showError(started.error());
    };
    if (const Message untrusted = describeUntrusted(invocation); untrusted.empty())
        go();
    else
        m_shell.banner().say(Banner::Tone::Warning, live(untrusted), {{[] { return tr("Trust and Run"); }, go}});
}

Result<> RoundTrip::recordEdit(const std::shared_ptr<Substitution>& edit, const RecordOptions& options,
                               AnalysisRun::Done done)
{
    return m_run.start({.name = tr("%1, edited").arg(qs(nameOf(edit->provenance()))).toStdString()}, options,
                       edit->invocation(), std::move(done));
}

Result<> RoundTrip::putBack(const std::shared_ptr<Substitution>& edit)
{
    return recordEdit(edit, edit->optionsFor({}),
                      [this, edit](const AnalysisResult& edited) { judge(edit, edited, edit->provenance().trace); });
}

Result<> RoundTrip::recordBothWithData(const std::shared_ptr<Substitution>& edit)
{
    return recordEdit(edit, edit->optionsWithData({}, true), [this, edit](const AnalysisResult& edited) {
        const auto started =
            m_run.start({.name = tr("%1, with data").arg(qs(nameOf(edit->provenance()))).toStdString()},
                        edit->optionsWithData({}, false), edit->invocation(),
                        [this, edit, edited](const AnalysisResult& unedited) { judge(edit, edited, unedited.file); });
        if (!started)
            m_shell.showError(started.error());
    });
}

void RoundTrip::judge(const std::shared_ptr<Substitution>& edit, const AnalysisResult& edited, const fs::path& first)
{
    const auto before = isFile(first) ? m_document.adopt(first) : AnalysisResult();
    m_judged = edit;
    m_document.open(edited);
    m_document.compareWith(before ? before->folder : fs::path(), edit);
    emit compared();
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
    std::vector<Banner::Choice> choices;
    if (results.mayBeSettled)
        choices.push_back({[] { return tr("Record Both with Data"); },
                           [this, edit = m_judged] {
                               whenTrusted(edit->provenance().invocation,
                                           [this, edit] { return recordBothWithData(edit); });
                           }});
    m_shell.banner().say(toneFor(results.agreement),
                         live(joined(Message::tr("The application ran with your edit."), " ", results.explanation)),
                         choices);
}

} // namespace cldeck
