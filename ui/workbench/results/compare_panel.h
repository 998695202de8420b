// Compares runs: the project on every device, or on one device in several ways that can explain a wrong result.
#pragma once

#include "core/workflows/compare.h"
#include "ui/workbench/session/bench.h"

class QLineEdit;

namespace cldeck {

class BarChart;
class Placeholder;
class Table;

class ComparePanel : public QWidget {
    Q_OBJECT
public:
    explicit ComparePanel(Bench bench);

signals:
    void wanted();

private:
    void start(bool acrossDevices);
    void display(workflows::TrialsReport report);
    void rebuild();

    Bench m_bench;
    workflows::TrialsReport m_report;
    QLineEdit* m_tolerance = nullptr;
    QList<QAction*> m_projectActions;
    Table* m_table;
    BarChart* m_chart;
    Placeholder* m_placeholder = nullptr;
};

} // namespace cldeck
