#include "ui/trace/live_recording.h"

#include "ui/widgets/text.h"

namespace cldeck {

LiveRecording::LiveRecording()
{
    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &LiveRecording::poll);
}

Result<> LiveRecording::start(RecordRequest request)
{
    // Both sides have the file open before its folder is removed.
    CLDECK_TRY(const auto scratch, TemporaryFolder::create());
    request.invocation.output = scratch.path() / "output";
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

void LiveRecording::poll()
{
    constexpr qint64 shownAtOnce = 65536; // Of a flood, only the newest is shown.
    const auto status = m_running->application.poll();
    if (m_output.size() - m_output.pos() > shownAtOnce) {
        m_output.seek(m_output.size() - shownAtOnce);
        emit printed("\n[…]\n");
    }
    if (const QByteArray bytes = m_output.read(shownAtOnce); !bytes.isEmpty())
        emit printed(m_decoder.decode(bytes));
    if (!status)
        return;
    m_timer.stop();
    m_jobs.post([recorded = std::exchange(m_running, {}), how = *status](const std::stop_token&) {
        recorded->recording.finish(how);
    });
    emit runningChanged();
    emit ended(status->signal != 0 ? Message::tr("The program was ended by %1.").with(signalName(status->signal))
                                   : Message::tr("The program ended with status %1.").with(status->code));
}

} // namespace cldeck
