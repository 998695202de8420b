// The application that is being analysed: its progress and its output while it runs.
#pragma once

#include "core/remote/connections.h"
#include "ui/analysis/analysis_document.h"
#include "ui/shell/actions.h"
#include "ui/shell/live_recording.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace cldeck {

class AnalysisRun : public QWidget {
    Q_OBJECT

public:
    using Done = std::function<void(const AnalysisResult&)>;

    AnalysisRun(AnalysisDocument& document, ActionRegistry& actions, Connections& connections);

    /// Adds a result, and records into it. `options.trace` is replaced by the result's file.
    Result<> start(const AnalysisResult& wanted, RecordOptions options, Invocation invocation, Done done);
    [[nodiscard]] bool isRunning() const { return m_done != nullptr; }

signals:
    void runningChanged();
    void failed(const cldeck::Error& error);

private:
    void startOnTarget(const std::shared_ptr<Connection>& connection, const RecordOptions& options,
                       const Invocation& invocation);
    void print(const QString& text);
    void finish();
    void follow();
    void refresh();

    AnalysisDocument& m_document;
    Connections& m_connections;
    LiveRecording m_recording;
    AnalysisResult m_result;
    Done m_done;
    std::unique_ptr<trace::Trace> m_trace;
    bool m_paused = false;
    QElapsedTimer m_elapsed;
    QTimer m_timer;
    QAction* m_resume;
    QAction* m_stop;
    QLabel* m_title;
    QLabel* m_progress;
    QPlainTextEdit* m_output;
    Task m_task; // For a recording on a target.
};

} // namespace cldeck
