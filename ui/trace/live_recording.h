// The application that the window is recording: its output as it comes, and its end.
#pragma once

#include "ui/trace/record_dialog.h"
#include "ui/widgets/job_queue.h"

#include <QFile>
#include <QStringDecoder>
#include <QTimer>

namespace cldeck {

/// The application writes to a file and not to us, so it runs on if the window goes.
class LiveRecording : public QObject {
    Q_OBJECT
public:
    LiveRecording();

    Result<> start(RecordRequest request);
    [[nodiscard]] bool isRunning() const { return m_running != nullptr; }
    /// The first time it asks the application to end, and then it kills it.
    void stop();

signals:
    void runningChanged();
    void printed(const QString& text);
    void ended(const cldeck::Message& how);

private:
    void poll();

    std::shared_ptr<RecordedApplication> m_running;
    QFile m_output;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QTimer m_timer;
    JobQueue m_jobs;
};

} // namespace cldeck
