// Tunes the analysed application, shows what has come of each kernel, and runs it with overrides.
#pragma once

#include "core/workflows/tune_trace.h"
#include "ui/analysis/analysis_run.h"
#include "ui/shell/shell.h"

namespace cldeck {

class Banner;
class ReportPanel;

class OverridesPanel : public QWidget {
    Q_OBJECT

public:
    OverridesPanel(Shell& shell, AnalysisDocument& document, AnalysisRun& run);

signals:
    void wanted();
    void recorded(const cldeck::AnalysisResult& result);

private:
    void askAndTune();
    void tune(const workflows::TuneTraceRequest& request);
    void showReport(workflows::TuneTraceRequest request, const workflows::TuneTraceReport& report);
    void runWith(const fs::path& file, bool trust);
    void display(ReportTable table);
    void refresh();

    Shell& m_shell;
    AnalysisDocument& m_document;
    AnalysisRun& m_run;
    Banner* m_banner;
    ReportPanel* m_table;
    QAction* m_tune;
    QAction* m_relaxesMath;
    QAction* m_runWith;
    Message m_tunedName; // The table stays when another result is opened.
    bool m_isTuning = false;
    Task m_task;
};

} // namespace cldeck
