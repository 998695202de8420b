#include "ui/analysis/overrides_panel.h"

#include "ui/analysis/report_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/output_dialog.h"
#include "ui/widgets/verdict_controls.h"

#include <QBoxLayout>
#include <QFileDialog>

namespace cldeck {

OverridesPanel::OverridesPanel(Shell& shell, AnalysisDocument& document, AnalysisRun& run)
    : m_shell(shell), m_document(document), m_run(run), m_banner(new Banner("overridesBanner")),
      m_table(new ReportPanel(
          "tunedKernels", [] { return tr("Tuned kernels"); }, document)),
      m_tune(shell.commands().add(
          {"analysis.tune", Menu::Analysis, 2, [] { return tr("Tune the Application…"); }, "configure"},
          [this] { askAndTune(); })),
      m_relaxesMath(shell.commands().add(
          {"analysis.relaxedMath", Menu::Analysis, 2, [] { return tr("Also Tune Options That Change Rounding"); }},
          [] {})),
      m_runWith(shell.commands().add(
          {"analysis.runWithOverrides", Menu::Analysis, 2, [] { return tr("Run with Overrides…"); }}, [this] {
              const QString file = QFileDialog::getOpenFileName(this, tr("Run with Overrides…"), {}, "*.json");
              if (!file.isEmpty())
                  runWith(file.toStdString(), false);
          }))
{
    m_relaxesMath->setCheckable(true);
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(m_banner);
    column->addWidget(m_table, 1);
    setFocusProxy(m_table);
    connect(&document, &AnalysisDocument::opened, this, &OverridesPanel::refresh);
    connect(&run, &AnalysisRun::runningChanged, this, &OverridesPanel::refresh);
    display({});
    refresh();
}

void OverridesPanel::refresh()
{
    const auto& hotspots = m_document.hotspots();
    const bool canRun = !m_isTuning && !m_run.isRunning() && m_document.result() != nullptr && hotspots &&
                        hotspots->trace && !hotspots->trace->invocation().command.empty();
    m_tune->setEnabled(canRun && !hotspots->trace->launches().empty());
    m_runWith->setEnabled(canRun);
}

void OverridesPanel::display(ReportTable table)
{
    m_table->display(std::move(table), [] {
        return tr(
            "Tune the Application finds faster sizes and constants for its costliest kernels, and verifies them in the application.");
    });
}

void OverridesPanel::askAndTune()
{
    const fs::path trace = m_document.hotspots()->file;
    const auto connection = m_shell.devices().targets().connections().to(m_document.result()->target);
    const auto tolerance = m_document.tolerance();
    if (!connection || !tolerance) {
        m_shell.showError(connection ? tolerance.error() : connection.error());
        return;
    }
    const QString file = askForOutput(this, {tr("Tune the Application…"), "overrides.json", "*.json", {trace}});
    if (file.isEmpty())
        return;
    m_tunedName = Message::verbatim("%1").with(m_document.result()->name);
    tune({.input = {trace, {}, *connection},
          .overrides = file.toStdString(),
          .options = {.jobs = static_cast<std::size_t>(m_shell.preferences().tuningJobs())},
          .tolerance = *tolerance,
          .mayRelaxMath = m_relaxesMath->isChecked()});
}

void OverridesPanel::tune(const workflows::TuneTraceRequest& request)
{
    emit wanted();
    display({});
    m_isTuning = true;
    refresh();
    m_task.start(
        [this, request](const Task::Context& context) {
            const auto show = [&](const Message& text) {
                context.tell([this, text] {
                    if (!text.empty())
                        m_banner->say(Banner::Tone::Notice, live(text),
                                      {{[] { return tr("Cancel"); }, [this] { m_task.stop(); }}});
                });
            };
            return workflows::tuneTrace(request, {.stop = context.stop, .onProgress = show});
        },
        std::bind_front(&OverridesPanel::showReport, this, request));
}

void OverridesPanel::showReport(workflows::TuneTraceRequest request, const workflows::TuneTraceReport& report)
{
    m_shell.lastReport().keep(report);
    m_isTuning = false;
    refresh();
    display(report.table());
    request.input.trust = true;
    const Message summary = joined(m_tunedName, ": ", report.summary());
    if (report.needsConsent)
        m_banner->say(Banner::Tone::Warning, live(report.verdict.error),
                      {{[] { return tr("Trust and Run"); }, [this, request] { tune(request); }}});
    else if (!report.verdict.ok())
        m_banner->say(report.verdict.stopped() ? Banner::Tone::Notice : Banner::Tone::Error,
                      live(report.verdict.error));
    else if (overridesOf(report.kernels).empty())
        m_banner->say(Banner::Tone::Notice, live(summary));
    else
        m_banner->say(
            toneFor(report.trial.value_or(TrialResult()).results.agreement),
            live(joined(summary, "\n",
                        Message::tr("From now on, start it with: %1")
                            .with("cldeck-cli apply " + quotedIfNeeded(report.overrides.filename()) + " -- …"))));
}

void OverridesPanel::runWith(const fs::path& file, bool trust)
{
    if (!m_runWith->isEnabled())
        return;
    const Invocation invocation = m_document.hotspots()->trace->invocation();
    bool needed = false;
    const Result<> started = workflows::Consent{trust}.require(invocation, needed).and_then([&]() -> Result<> {
        // Times are comparable only between recordings of the same kind.
        const AnalysisResult wanted{.name = tr("%1, with overrides").arg(qs(m_document.result()->name)).toStdString(),
                                    .kind = analysisKindOf(m_document.hotspots()->trace->records().header()),
                                    .paused = m_document.result()->paused,
                                    .target = m_document.result()->target};
        RecordOptions options = wanted.recordOptions();
        CLDECK_TRY(options.overrides, workflows::openOverrides(file, trust, needed));
        return m_run.start(wanted, options, invocation,
                           [this, plain = m_document.result()->folder](const AnalysisResult& result) {
                               emit recorded(result);
                               m_document.compareWith(plain);
                           });
    });
    if (needed)
        m_shell.banner().say(Banner::Tone::Warning, live(started.error().message),
                             {{[] { return tr("Trust and Run"); }, [this, file] { runWith(file, true); }}});
    else if (!started)
        m_shell.showError(started.error());
}

} // namespace cldeck
