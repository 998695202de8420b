// The Analysis mode: run an application, see where its time went, and take its slow kernel to the workbench.
#pragma once

#include "core/trace/performance/exports.h"
#include "ui/analysis/round_trip.h"
#include "ui/shell/mode.h"

class QStackedWidget;

namespace cldeck {

class NewAnalysis;
class OverridesPanel;
class Placeholder;
class ReportPanel;
class TimelineView;

class AnalysisMode : public Mode {
    Q_OBJECT

public:
    explicit AnalysisMode(Shell& shell);
    ~AnalysisMode() override;

private:
    void arrange() override;
    void showEvent(QShowEvent* event) override;
    void addResultActions();
    void addViewActions();
    QWidget* makeResultPage();
    void addPanels();
    ReportPanel* makeReport(const char* id, const LiveText& name, std::optional<Family> family = {});

    Result<> start(const AnalysisResult& wanted);
    void open(const AnalysisResult& result);
    /// Opens a result that the user has picked.
    void choose(const AnalysisResult& result);
    /// What the banner says of the open result would be false of another.
    void clearBannerOfOther(const AnalysisResult& next);
    Result<> openFile(const fs::path& file);
    void onOpened();
    void showPage(QWidget* page);
    void refreshActions();
    [[nodiscard]] trace::CallIndex slowestLaunch() const;
    /// The launches that lie within the range, by their numbers.
    [[nodiscard]] std::optional<ExtractionOptions> launchesInRange() const;
    void askAndExport(ExportFormat format, const QString& extension);
    void askAndExtractAll();
    void askAndRename();
    void askAndDelete();
    void tell(const Result<>& outcome);

    Shell& m_shell;
    AnalysisDocument m_document;
    AnalysisRun* m_run;
    RoundTrip m_trip;
    OverridesPanel* m_overrides;
    NewAnalysis* m_setup = nullptr;
    TimelineView* m_timeline;
    Placeholder* m_result = nullptr;
    QStackedWidget* m_pages;
    std::uint64_t m_revision = 0; // The revision of the shell's TraceFocus that this mode last followed.
    struct {
        QDockWidget *results, *kernels, *memory, *calls, *advice, *devices, *lines, *comparison, *output, *ranges,
            *overrides;
    } m_panels = {};
    Task m_task;
};

} // namespace cldeck
