// The Trace mode: record an application, and read its calls while it runs or from a file.
#pragma once

#include "ui/shell/live_recording.h"
#include "ui/shell/shell.h"
#include "ui/trace/trace_document.h"
#include "ui/trace/trace_jobs.h"

class QLabel;

namespace cldeck {

class Placeholder;

class TraceMode : public Mode {
    Q_OBJECT
public:
    explicit TraceMode(Shell& shell);
    ~TraceMode() override;

    void goBack() override { m_document.back(); }

private:
    void arrange() override;
    void showEvent(QShowEvent* event) override;
    void followFocus();
    void addActions();
    void addCentre();
    void addPanels();
    void recordExample();
    QWidget* makeOutputPanel();
    Result<> open(const fs::path& file);
    void refresh();
    void askAndExport();
    void askAndSave();
    void announceWriting(const QString& file);
    void announceWritten(const QString& file, const std::optional<Error>& failure);
    void tell(const Result<>& outcome);

    Shell& m_shell;
    TraceDocument m_document;
    LiveRecording m_recording;
    Banner* m_condition;
    Banner* m_notice;
    TraceJobs m_jobs;
    QLabel* m_summary;
    Placeholder* m_list = nullptr;
    std::vector<Message> m_remarks;
    std::uint64_t m_revision = 0; // The revision of the shell's TraceFocus that this mode last followed.
    std::optional<trace::CallIndex> m_awaited;
    struct {
        QDockWidget *objects, *details, *properties, *problems, *queue, *data, *image, *memory, *kernels, *functions,
            *output, *replay;
    } m_panels = {};
    Task m_task;
};

} // namespace cldeck
