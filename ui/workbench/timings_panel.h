// How long each launch took, as a chart beside its numbers.
#pragma once

#include "ui/shell/actions.h"
#include "ui/workbench/runner.h"

class QChart;

namespace cldeck {

class Placeholder;
class Table;

class TimingsPanel : public QWidget {
    Q_OBJECT
public:
    TimingsPanel(Runner& runner, const ActionRegistry& actions);

private:
    void rebuild();
    void drawChart(const std::vector<Timing>& timings, const QStringList& names);

    Runner& m_runner;
    QAction* m_runAction;
    QChart* m_chart;
    Table* m_table;
    Placeholder* m_placeholder = nullptr;
};

} // namespace cldeck
