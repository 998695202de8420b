// How long each launch took: charts beside the numbers, and against a baseline.
#pragma once

#include "ui/workbench/session/bench.h"

class QComboBox;
class QStackedWidget;

namespace cldeck {

class BarChart;
class BufferPlot;
class Placeholder;
class Table;

class TimingsPanel : public QWidget {
    Q_OBJECT
public:
    explicit TimingsPanel(const Bench& bench);

private:
    void loadBaseline(Shell& shell, const fs::path& folder);
    void rebuild();
    void fillTable(const RunResult& result);
    void drawChart();
    [[nodiscard]] QString trendText(std::size_t launch, const Timing& timing) const;
    void openDetails(std::size_t bar);

    LastRun& m_lastRun;
    QAction* m_runAction;
    QAction* m_pinAction;
    QAction* m_loadAction;
    QComboBox* m_mode;
    QLabel* m_summary;
    BarChart* m_bars;
    BufferPlot* m_distribution;
    QStackedWidget* m_charts;
    Table* m_table;
    Placeholder* m_placeholder = nullptr;
    std::vector<Timing> m_baseline;
};

} // namespace cldeck
