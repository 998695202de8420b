// The application that the window is recording: its output as it comes, its stops, and its end.
#pragma once

#include "core/trace/capture/api_debugger.h"
#include "core/trace/capture/recording.h"
#include "ui/widgets/task.h"

#include <QFile>
#include <QStringDecoder>
#include <QTimer>

namespace cldeck {

struct RecordRequest {
    RecordOptions options;
    Invocation invocation; // If it names no output file, the output is not kept.
    /// If std::nullopt, no debugger is attached, so breakpoints cannot be set later either.
    std::optional<Breakpoints> breakpoints = Breakpoints();
};

/// The application writes to a file and not to a pipe, so it keeps running if the window closes.
class LiveRecording : public QObject {
    Q_OBJECT
public:
    LiveRecording();

    Result<> start(RecordRequest request);
    [[nodiscard]] bool isRunning() const { return m_running != nullptr; }
    /// The first call asks the application to end, and the next kills it.
    void stop();

    /// Ends the pause that the recording was started with.
    void endPause() { m_running->recording.resume(); }
    /// Puts the project's saved edits into the running application. swapped() tells what comes of it.
    void swapIn(const Project& project);
    [[nodiscard]] const fs::path& file() const { return m_file; }
    /// Valid only while the application runs.
    [[nodiscard]] Debugger& debugger() { return *m_debugger; }
    [[nodiscard]] const std::optional<Stop>& currentStop() const { return m_stop; }
    [[nodiscard]] bool isStoppedAt(const trace::Trace& trace, std::optional<trace::CallIndex> call) const;
    void resume(bool oneCall);

signals:
    void runningChanged();
    void stopChanged();
    void printed(const QString& text);
    void swapped(const cldeck::Message& news, bool isTrouble);
    void ended(const cldeck::Message& how);
    /// Follows ended(), once the trace is complete.
    void finished(const std::vector<cldeck::Message>& unusedOverrides);

private:
    void poll();
    void setStop(const std::optional<Stop>& stop);

    std::shared_ptr<RecordedApplication> m_running;
    fs::path m_file;
    std::unique_ptr<Debugger> m_debugger;
    std::optional<Stop> m_stop;
    QFile m_output;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QTimer m_timer;
    Task m_task;
    Task m_swapping;
};

} // namespace cldeck
