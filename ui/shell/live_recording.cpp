#include "ui/shell/live_recording.h"

#include "core/trace/extraction/put_back.h"
#include "core/workflows/record.h"
#include "ui/widgets/text.h"

namespace cldeck {

LiveRecording::LiveRecording()
{
    m_timer.setInterval(40);
    connect(&m_timer, &QTimer::timeout, this, &LiveRecording::poll);
}

Result<> LiveRecording::start(RecordRequest request)
{
    // The application and m_output both open the output file before this folder is removed.
    CLDECK_TRY(const auto scratch, TemporaryFolder::create());
    if (request.invocation.output.empty())
        request.invocation.output = scratch.path() / "output";
    if (request.breakpoints) {
        CLDECK_TRY(m_debugger, Debugger::create());
        m_debugger->setBreakpoints(*request.breakpoints);
        request.options.control = m_debugger->file();
    }
    m_file = normalized(request.options.trace);
    auto started = RecordedApplication::start(request.options, request.invocation);
    if (!started)
        return badInput(started.error().message);
    m_running = std::make_shared<RecordedApplication>(std::move(*started));
    m_output.close();
    m_output.setFileName(qs(request.invocation.output));
    m_output.open(QIODevice::ReadOnly);
    m_decoder.resetState();
    m_timer.start();
    emit runningChanged();
    return {};
}

void LiveRecording::stop()
{
    if (m_running)
        m_running->application.stop();
}

void LiveRecording::swapIn(const Project& project)
{
    m_swapping.start(
        [project](const Task::Context& context) { return savedOverridesOf(project, context.stop); },
        [this](const Result<Overrides>& overrides) {
            const Result<> done = !overrides  ? fail(overrides.error())
                                  : m_running ? m_running->recording.swapIn(*overrides)
                                              : badInput(Message::tr("No application is running in the Trace mode."));
            emit swapped(done ? Message::tr("The application's next launches get the project as it is saved.")
                              : done.error().message,
                         !done);
        });
}

bool LiveRecording::isStoppedAt(const trace::Trace& trace, std::optional<trace::CallIndex> call) const
{
    return m_stop && call && trace.path() == m_file && trace.calls()[*call].enter == m_stop->record;
}

void LiveRecording::resume(bool oneCall)
{
    if (oneCall)
        m_debugger->pause();
    m_debugger->resume();
    setStop({});
}

void LiveRecording::setStop(const std::optional<Stop>& stop)
{
    if (std::exchange(m_stop, stop) != stop)
        emit stopChanged();
}

void LiveRecording::poll()
{
    constexpr qint64 shownAtOnce = 65536; // Of a flood of output, only the newest part is shown.
    const auto status = m_running->application.poll();
    if (m_output.size() - m_output.pos() > shownAtOnce) {
        m_output.seek(m_output.size() - shownAtOnce);
        emit printed("\n[…]\n");
    }
    if (const QByteArray bytes = m_output.read(shownAtOnce); !bytes.isEmpty())
        emit printed(m_decoder.decode(bytes));
    for (const OverrideNotice& notice : m_running->recording.takeNotices())
        emit swapped(notice.describe(), notice.kind != OverrideNotice::Kind::Used);
    setStop(status || !m_debugger ? std::nullopt : m_debugger->stop());
    if (!status)
        return;
    m_debugger.reset(); // Otherwise a child that outlives the application could stop at a breakpoint unseen.
    m_timer.stop();
    m_task.append([recorded = std::exchange(m_running, {}), file = m_file, how = *status](
                      const Task::Context&) { return workflows::finishRecording(recorded->recording, file, how); },
                  [this](const workflows::RecordReport& report) { emit finished(report.unusedOverrides); });
    emit runningChanged();
    emit ended(describeEnd(*status));
}

} // namespace cldeck
