// The Replay view: the open trace on one device or two, launch by launch, with both results of the selected one.
#pragma once

#include "ui/trace/replay_model.h"
#include "ui/trace/trace_jobs.h"
#include "ui/viewers/buffer_viewer.h"

class QTreeView;

namespace cldeck {

class ReplayPanel : public QWidget {
    Q_OBJECT
public:
    ReplayPanel(Shell& shell, TraceDocument& document, TraceJobs& jobs);

signals:
    void wanted();

private:
    QLayout* makeBar();
    QWidget* makeResults();
    void listDevices();
    void reset();
    void refreshActions();
    void start(bool trust);
    void showReport(const workflows::ReplayReport& report);
    void select(trace::CallIndex call);
    void showNote();
    void inspect(const ReplayRow& row);
    void showOutput();
    void blameElement();

    Shell& m_shell;
    TraceDocument& m_document;
    TraceJobs& m_jobs;
    QComboBox* m_reference;
    QComboBox* m_device;
    QLineEdit* m_tolerance = nullptr;
    Banner* m_verdict;
    ReplayModel m_model;
    QTreeView* m_list;
    QComboBox* m_output;
    QComboBox* m_mode;
    QLabel* m_note;
    BufferViewer* m_viewer;
    Placeholder* m_contents;
    Placeholder* m_results = nullptr;
    bool m_running = false;
    bool m_findsNan = false;
    workflows::ReplayRequest m_request; // Of the replay that is shown.
    std::shared_ptr<const std::vector<ReplayOutput>> m_outputs;
    Task m_replaying;
    Task m_inspecting;
    Task m_queries;
};

} // namespace cldeck
