// How long each launch took: charts beside the numbers, against a baseline, and over the history of edits.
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
    /// A run that was measured, with the source that it had.
    struct Record {
        int number = 0;
        std::vector<Timing> timings;
        std::shared_ptr<const Build> build;
    };

    void remember();
    void loadBaseline(Shell& shell, const fs::path& folder);
    void rebuild();
    void fillTable(const RunResult& result);
    void drawChart();
    [[nodiscard]] QString trendText(std::size_t launch, const Timing& timing) const;
    void openDetails(std::size_t bar);

    LastRun& m_lastRun;
    Documents& m_documents;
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
    std::vector<Record> m_history;
    std::vector<Timing> m_baseline;
};

} // namespace cldeck
