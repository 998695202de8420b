// Breakpoints on API calls: the actions to set them, step and continue, and the bar that says where the stop is.
#pragma once

#include "ui/shell/live_recording.h"
#include "ui/shell/shell.h"
#include "ui/trace/trace_document.h"

namespace cldeck {

class StopBar : public QWidget {
    Q_OBJECT
public:
    StopBar(Shell& shell, TraceDocument& document, LiveRecording& recording);

signals:
    void wanted();

private:
    void askForBreakpoints();
    void onStopChanged();
    void arrive();
    void describe();
    void attach();

    Shell& m_shell;
    TraceDocument& m_document;
    LiveRecording& m_recording;
    QLabel* m_label;
    trace::CallIndex m_call = trace::none; // The call of the stop, once the trace has been read that far.
    Location m_source;
    Task m_task;
};

} // namespace cldeck
