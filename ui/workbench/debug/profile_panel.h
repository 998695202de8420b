// The simulated counts of each line, as a table and as heat in the editor's margin, beside the device's roofline.
#pragma once

#include "core/kernel_debug/line_profile.h"
#include "ui/workbench/session/bench.h"

class QChartView;
class QComboBox;

namespace cldeck {

class Placeholder;
class Table;

class ProfilePanel : public QWidget {
    Q_OBJECT
public:
    explicit ProfilePanel(Bench bench);

signals:
    void wanted();

private:
    void start(std::optional<std::uint64_t> groups);
    void display(std::optional<LineProfile> profile);
    void rebuild();
    void describe();
    void drawRoofline(const LineProfile& profile);

    Bench m_bench;
    std::optional<LineProfile> m_profile;
    Message m_progress;
    bool m_stale = false;
    QList<QAction*> m_projectActions;
    QComboBox* m_launch;
    QLabel* m_summary;
    Table* m_table;
    QChartView* m_chart;
    Placeholder* m_placeholder;
};

} // namespace cldeck
