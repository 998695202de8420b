#include "ui/analysis/analysis_run.h"

#include "core/base/units.h"
#include "core/trace/capture/remote_recording.h"
#include "core/workflows/record.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QToolButton>

namespace cldeck {

AnalysisRun::AnalysisRun(AnalysisDocument& document, ActionRegistry& actions, Connections& connections)
    : m_document(document), m_connections(connections),
      m_resume(
          actions.add({"analysis.resume", Menu::Analysis, 1, [] { return tr("Resume the Recording"); }, "media-record"},
                      [this] {
                          m_recording.endPause();
                          m_paused = false;
                          refresh();
                      })),
      m_stop(actions.add(
          {"analysis.stop", Menu::Analysis, 1, [] { return tr("Stop the Analysis"); }, "media-playback-stop"},
          [this] {
              m_recording.stop();
              m_task.stop();
          })),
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
    connect(&m_recording, &LiveRecording::printed, this, &AnalysisRun::print);
    connect(&m_recording, &LiveRecording::finished, this, [this](const std::vector<Message>& unusedOverrides) {
        Message all;
        for (const Message& remark : unusedOverrides)
            all = joined(all, "\n", remark);
        if (!all.empty())
            emit failed({Fault::Code, all});
        finish();
    });
    refresh();
}

void AnalysisRun::print(const QString& text)
{
    m_output->moveCursor(QTextCursor::End);
    m_output->insertPlainText(text);
}

void AnalysisRun::finish()
{
    m_timer.stop();
    m_trace.reset();
    const Done done = std::exchange(m_done, {});
    refresh();
    emit runningChanged();
    if (isFile(m_result.file))
        done(AnalysisResult(m_result));
}

void AnalysisRun::startOnTarget(const std::shared_ptr<Connection>& connection, const RecordOptions& options,
                                const Invocation& invocation)
{
    const auto record = [this, options, invocation, connection](const Task::Context& context) {
        QStringDecoder decoder(QStringDecoder::Utf8);
        const auto relay = [&](std::string_view text, bool) {
            constexpr std::size_t shownAtOnce = 65536;
            if (text.empty())
                return;
            (void)appendToFile(invocation.output, text);
            context.tell(
                [this, shown = QString(decoder.decode(QByteArrayView(text.substr(0, shownAtOnce))))] { print(shown); });
        };
        return workflows::recordApplication({options, invocation, connection, relay}, {context.stop});
    };
    m_task.start(record, [this](const workflows::RecordReport& report) {
        if (!isFile(m_result.file)) {
            const QString lastOutput = m_output->toPlainText().trimmed().right(400);
            emit failed(
                report.verdict.failure().value_or(Error{Fault::Input, Message::verbatim(lastOutput.toStdString())}));
            (void)m_document.remove(m_result);
        }
        finish();
    });
}

Result<> AnalysisRun::start(const AnalysisResult& wanted, RecordOptions options, Invocation invocation, Done done)
{
    if (isRunning())
        return badInput(Message::tr("Another analysis is still running."));
    if (invocation.command.empty())
        return badInput(Message::tr("The trace does not say what was recorded."));
    CLDECK_TRY(const auto connection, m_connections.to(wanted.target));
    CLDECK_TRY(m_result, m_document.add(wanted));
    options.trace = m_result.file;
    invocation.output = m_result.outputFile();
    m_paused = options.pause > 0;
    m_elapsed.start();
    if (connection) {
        startOnTarget(connection, options, invocation);
    } else if (auto started = m_recording.start({std::move(options), std::move(invocation), std::nullopt}); !started) {
        (void)m_document.remove(m_result);
        return started;
    }
    m_done = std::move(done);
    m_trace = trace::Trace::open(m_result.file).value_or(nullptr);
    m_title->setText(qs(m_result.name));
    m_output->clear();
    m_timer.start();
    refresh();
    emit runningChanged();
    return {};
}

void AnalysisRun::follow()
{
    // Read a limited number of records: the count may lag behind a busy application, but the window stays responsive.
    if (m_trace) {
        m_trace->refresh();
        m_trace->advance(100'000);
    }
    refresh();
}

void AnalysisRun::refresh()
{
    const bool elsewhere = isRunning() && !m_result.target.empty();
    m_stop->setEnabled(m_recording.isRunning() || elsewhere);
    if (elsewhere)
        m_progress->setText(tr("Recording on %1…").arg(qs(m_result.target)) + "  ·  " +
                            translated(formatDuration(static_cast<double>(m_elapsed.nsecsElapsed()))));
    m_resume->setEnabled(m_recording.isRunning() && m_paused);
    if (!m_trace)
        return;
    m_progress->setText(QStringList{
        m_paused ? tr("Paused") : tr("Recording…"),
        translated(formatDuration(static_cast<double>(m_elapsed.nsecsElapsed()))),
        translated(Message::tr("%1 {call|calls}", nullptr, m_trace->calls().size() - m_trace->foldedCalls())),
        translated(Message::tr("%1 {launch|launches}", nullptr, m_trace->launches().size())),
        translated(formatBytes(m_trace->records().header().end))}
                            .join("  ·  "));
}

} // namespace cldeck
