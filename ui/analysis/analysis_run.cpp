#include "ui/analysis/analysis_run.h"

#include "core/base/units.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_view.h"

#include <QPlainTextEdit>
#include <QProgressBar>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace cldeck {

AnalysisRun::AnalysisRun(AnalysisDocument& document, ActionRegistry& actions)
    : m_document(document),
      m_resume(
          actions.add({"analysis.resume", Menu::Analysis, 1, [] { return tr("Resume the Recording"); }, "media-record"},
                      [this] {
                          m_recording.endPause();
                          m_paused = false;
                          refresh();
                      })),
      m_stop(actions.add(
          {"analysis.stop", Menu::Analysis, 1, [] { return tr("Stop the Analysis"); }, "media-playback-stop"},
          [this] { m_recording.stop(); })),
      m_title(headingLabel({}, 1.2)), m_progress(plainLabel()),
      m_output(makeTextView("analysisLiveOutput", [] { return tr("Program output"); }))
{
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setObjectName("analysisProgress");
    m_output->setMaximumBlockCount(5000);
    auto* busy = new QProgressBar;
    busy->setRange(0, 0);
    busy->setMaximumSize(80, fontMetrics().height() * 3 / 4);
    setLiveName(busy, [] { return tr("Working"); });
    auto* bar = new QHBoxLayout;
    bar->addWidget(busy);
    bar->addWidget(m_progress, 1);
    bar->addWidget(actionButton(m_resume, true));
    bar->addWidget(actionButton(m_stop, true));
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_title);
    column->addLayout(bar);
    column->addWidget(m_output, 1);

    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &AnalysisRun::follow);
    connect(&m_recording, &LiveRecording::runningChanged, this, &AnalysisRun::refresh);
    connect(&m_recording, &LiveRecording::printed, this, [this](const QString& text) {
        m_output->moveCursor(QTextCursor::End);
        m_output->insertPlainText(text);
    });
    connect(&m_recording, &LiveRecording::finished, this, [this] {
        m_timer.stop();
        m_trace.reset();
        const Done done = std::exchange(m_done, {});
        emit runningChanged();
        done(AnalysisResult(m_result));
    });
    refresh();
}

Result<> AnalysisRun::start(const AnalysisResult& wanted, RecordOptions options, Invocation invocation, Done done)
{
    if (isRunning())
        return badInput(Message::tr("Another analysis is still running."));
    if (invocation.command.empty())
        return badInput(Message::tr("The trace does not say what was recorded."));
    CLDECK_TRY(m_result, m_document.add(wanted));
    options.trace = m_result.file;
    invocation.output = m_result.outputFile();
    m_paused = options.pause > 0;
    m_elapsed.start();
    if (auto started = m_recording.start({std::move(options), std::move(invocation), std::nullopt}); !started) {
        (void)m_document.remove(m_result);
        return started;
    }
    m_done = std::move(done);
    m_trace = trace::Trace::open(m_result.file).value_or(nullptr);
    m_title->setText(qs(m_result.name));
    m_output->clear();
    m_timer.start();
    emit runningChanged();
    return {};
}

void AnalysisRun::follow()
{
    // The count may lag behind a very busy application, but the window does not.
    if (m_trace) {
        m_trace->refresh();
        m_trace->advance(100'000);
    }
    refresh();
}

void AnalysisRun::refresh()
{
    m_stop->setEnabled(m_recording.isRunning());
    m_resume->setEnabled(m_recording.isRunning() && m_paused);
    if (!m_trace)
        return;
    m_progress->setText(QStringList{m_paused ? tr("Paused") : tr("Recording…"),
                                    translated(formatDuration(static_cast<double>(m_elapsed.nsecsElapsed()))),
                                    tr("Calls: %1").arg(m_trace->calls().size() - m_trace->foldedCalls()),
                                    tr("Launches: %1").arg(m_trace->launches().size()),
                                    translated(formatBytes(m_trace->records().header().end))}
                            .join("  ·  "));
}

} // namespace cldeck
