#include "ui/analysis/round_trip.h"

#include "core/extraction/put_back.h"
#include "ui/analysis/results_panel.h"
#include "ui/widgets/banner.h"

#include <QStandardPaths>

namespace cldeck {

namespace {

/// An earlier extraction may hold edits, so none is reused.
fs::path newExtractionFolder()
{
    const fs::path all =
        fs::path(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation).toStdString()) / "extracted";
    int number = 1;
    while (!checkExtractionFolder(all / std::to_string(number)))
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
        openInWorkbench(trace, {ExtractionWish::Kind::Call, call});
    });
    connect(&shell, &Shell::putBackRequested, this, [this](const Project& project, const Overlay& overlay) {
        if (const auto started = putBack(project, overlay); !started)
            m_shell.showError(started.error());
    });
    connect(&shell, &Shell::sourceRecordingRequested, this, [this](const Project& project) {
        if (const auto provenance = readProvenance(project.folder))
            recordAgain({.provenance = *provenance});
        else
            m_shell.showError(provenance.error());
    });
}

void RoundTrip::openInWorkbench(const fs::path& trace, const ExtractionWish& wish)
{
    m_jobs.stopAll();
    m_shell.banner().say(Banner::Tone::Notice, [] { return tr("Extracting…"); },
                         {{[] { return tr("Cancel"); }, [this] { m_jobs.stopAll(); }}});
    m_jobs.post([this, trace, wish](const std::stop_token& stop) {
        m_jobs.deliver([this, stop, again = !wish.firstTrace.empty(),
                        extraction = extract(trace, wish, newExtractionFolder(), stop)] {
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
            [command = qs(spokenInvocation(extraction.provenance.invocation))] {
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
        .name = tr("%1, launch %2").arg(qs(nameOf(first.provenance))).arg(second.wish.first).toStdString()};
    const auto started =
        m_run.start(wanted, second.options, second.invocation,
                    [this, wish = second.wish](const AnalysisResult& result) { openInWorkbench(result.file, wish); });
    if (!started)
        m_shell.showError(started.error());
}

Result<> RoundTrip::putBack(const Project& project, const Overlay& overlay)
{
    CLDECK_TRY(auto made, Substitution::create(project, overlay));
    const auto substitution = std::make_shared<Substitution>(std::move(made));
    m_shell.banner().clear();
    return m_run.start(
        {.name = tr("%1, edited").arg(qs(nameOf(substitution->provenance()))).toStdString()},
        substitution->optionsFor({}), substitution->invocation(),
        [this, substitution](const AnalysisResult& result) { judge(result, substitution->provenance().trace); });
}

void RoundTrip::judge(const AnalysisResult& edited, const fs::path& first)
{
    std::vector<Message> findings;
    const auto before =
        isFile(first) ? m_document.adopt(first) : badInput(Message::tr("There is nothing to compare with."));
    m_document.open(edited);
    m_document.compareWith(before ? before->folder : fs::path());
    if (!before)
        findings.push_back(before.error().message);
    else if (isFile(before->outputFile()) && !savedOutputOf(*before).isEmpty())
        findings.push_back(savedOutputOf(*before) == savedOutputOf(edited)
                               ? Message::tr("It printed the same as before.")
                               : Message::tr("It printed something else than before."));
    emit compared();

    m_jobs.post([this, file = edited.file, findings](const std::stop_token&) {
        const auto trace = trace::Trace::read(file);
        SubstitutionOutcome outcome =
            trace ? outcomeOfSubstitution(**trace) : SubstitutionOutcome{0, false, {trace.error().message}};
        Message main = outcome.ok ? Message::tr("The application ran with your edit.") : Message();
        for (const Message& finding : outcome.ok ? findings : std::vector<Message>())
            main = joined(main, " ", finding);
        outcome.remarks.insert(outcome.remarks.begin(), main);
        m_jobs.deliver([this, outcome] {
            m_shell.banner().say(outcome.ok ? Banner::Tone::Notice : Banner::Tone::Warning, inLines(outcome.remarks));
        });
    });
}

} // namespace cldeck
