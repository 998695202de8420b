// The Workbench mode: the editor in the middle, and around it the project, the launches and the results.
#pragma once

#include "ui/workbench/project_files.h"

class QProgressBar;

namespace cldeck {

class WorkbenchMode : public Mode {
    Q_OBJECT
public:
    /// Takes the editor as its child.
    WorkbenchMode(Shell& shell, Documents* documents);
    ~WorkbenchMode() override;

    void goBack() override { m_documents->goBack(); }

protected:
    void arrange() override;

private:
    void request(Runner::Goal goal);
    void askAndExport(HostLanguage language);
    void addActions();
    void addPanels();
    void connectResults();
    /// Wraps a view of the result, to say so when the result is stale.
    QWidget* markingStale(QWidget* view);
    void reveal(const Location& location);
    void refreshStatus();
    [[nodiscard]] QString statusText() const;

    Shell& m_shell;
    Documents* m_documents;
    ProjectState m_state;
    Runner m_runner;
    ProjectFiles m_files;
    Banner* m_failure;
    QLabel* m_status;
    QProgressBar* m_progress;
    bool m_askedByUser = false; // A build that only fills in the form does not rearrange the panels.
    struct {
        QDockWidget* project;
        QDockWidget* launch;
        QDockWidget* issues;
        QDockWidget* log;
        QDockWidget* variables;
        QDockWidget* output;
        QDockWidget* data;
        QDockWidget* timings;
        QDockWidget* compare;
    } m_panels = {};
};

} // namespace cldeck
