// Work on the open trace that may replay it, and that tells its progress and its end in the mode's banner.
#pragma once

#include "core/workflows/blame.h"
#include "ui/shell/shell.h"
#include "ui/trace/trace_document.h"
#include "ui/widgets/banner.h"

namespace cldeck {

class TraceJobs : public QObject {
    Q_OBJECT
public:
    TraceJobs(Shell& shell, TraceDocument& document, Banner& banner);

    /// Goes to the launch or the transfer that has last changed an element, as of the end of a call.
    void blame(workflows::BlameRequest request);
    /// Replays the trace into a copy that has all contents.
    void computeContents(bool trust = false);
    /// Replays the trace with instrumented kernels.
    void check(bool trust = false);
    void askAndTrim();

signals:
    void contentsComputed(const fs::path& copy);

private:
    Supervision supervise(const Task::Context& context);
    /// Shows the error or the question, if there is one.
    bool hasFailed(const workflows::Verdict& verdict, bool needsConsent, const std::function<void()>& withConsent);

    Shell& m_shell;
    TraceDocument& m_document;
    Banner& m_banner;
    Task m_task;
};

} // namespace cldeck
