// The Workbench mode: the editor in the middle, and around it the project, the launches and the results.
#pragma once

#include "ui/workbench/build/diagnostic_list.h"
#include "ui/workbench/build/link_action.h"
#include "ui/workbench/debug/debug_session.h"
#include "ui/workbench/project/project_files.h"

namespace cldeck {

class DataPanel;
class KernelPicker;
class ProjectTree;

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
    /// Builds after a project is opened or its encoding is chosen, unless another job is running.
    void buildAutomatically();
    void buildEverywhere();
    void addActions();
    void addRunOnSave();
    void editOptions();
    void addPanels();
    void addCodePanels(ProjectTree* tree);
    Bench bench();
    void addTuningPanels();
    void addSimulatorPanels(DataPanel& buffers);
    QWidget* needingProject(QWidget* content);
    void addResultPanels(DataPanel& buffers);
    void connectResults();
    void offerPrerequisites(const std::vector<fs::path>& files);
    void bringResultForward();
    /// Wraps a view of the result, to say so when the result is stale.
    QWidget* markingStale(QWidget* view);
    void reveal(const Location& location);

    Shell& m_shell;
    Documents* m_documents;
    ProjectState m_state;
    ForegroundTask m_foreground;
    ProjectBuilder m_builder;
    LastRun m_lastRun;
    ProjectFiles m_files;
    DiagnosticList m_diagnostics;
    LinkAction m_link;
    DebugSession m_debugger;
    Banner* m_failure;
    KernelPicker* m_picker;
    bool m_askedByUser = false; // If false, a failed build does not open the file of its first error.
    struct Panels {
        QDockWidget* project;
        QDockWidget* launch;
        QDockWidget* diagnostics;
        QDockWidget* log;
        QDockWidget* variables;
        QDockWidget* output;
        QDockWidget* data;
        QDockWidget* timings;
        QDockWidget* compare;
        QDockWidget* outline = nullptr;
        QDockWidget* code = nullptr;
        QDockWidget* tuning = nullptr;
        QDockWidget* sweep = nullptr;
        QDockWidget* debugger = nullptr;
        QDockWidget* group = nullptr;
        QDockWidget* profile = nullptr;
        QDockWidget* probe = nullptr;
        QDockWidget* jobs = nullptr;
        QDockWidget* result = nullptr;
        QDockWidget* history = nullptr;
    } m_panels;
};

} // namespace cldeck
