// The counts of each line, as a table and as heat in the editor's margin, beside the findings and the roofline.
#pragma once

#include "core/profiling/line_profile.h"
#include "ui/workbench/session/bench.h"

class QChartView;
class QComboBox;
class QTabWidget;
class QVBoxLayout;

namespace cldeck {

class OccupancyView;
class Placeholder;
class Table;

class ProfilePanel : public QWidget {
    Q_OBJECT
public:
    explicit ProfilePanel(Bench bench);

signals:
    void wanted();

private:
    void start(std::optional<Engine> engine, std::optional<std::uint64_t> groups);
    void display(std::optional<LineProfile> profile);
    void rebuild();
    void describe();
    QWidget* makeTabs();
    void showFindings(const LineProfile& profile);
    void drawRoofline(const LineProfile& profile);

    Bench m_bench;
    std::optional<LineProfile> m_profile;
    Message m_progress;
    bool m_stale = false;
    QList<QAction*> m_projectActions;
    QComboBox* m_launch;
    QLabel* m_summary;
    Table* m_table;
    QTabWidget* m_tabs;
    QVBoxLayout* m_findings = nullptr;
    QChartView* m_chart;
    OccupancyView* m_analysis;
    Placeholder* m_placeholder;
};

} // namespace cldeck
