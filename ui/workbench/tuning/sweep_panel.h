// Plots time and throughput against the values of one parameter, with a line for each launch and device.
#pragma once

#include "core/tuning/sweep.h"
#include "ui/workbench/session/bench.h"

class QChartView;
class QCheckBox;
class QComboBox;
class QLineEdit;

namespace cldeck {

class Placeholder;
class Table;

class SweepPanel : public QWidget {
    Q_OBJECT
public:
    explicit SweepPanel(Bench bench);

signals:
    void wanted();

private:
    void offerParameters();
    void suggestValues();
    void start();
    void rebuild();
    void drawChart();

    Bench m_bench;
    QString m_swept;
    std::vector<SweepPoint> m_points;
    QAction* m_start;
    QComboBox* m_parameter;
    QLineEdit* m_values;
    QCheckBox* m_everywhere;
    QComboBox* m_measure;
    QChartView* m_chart;
    Table* m_table;
    Placeholder* m_placeholder;
};

} // namespace cldeck
