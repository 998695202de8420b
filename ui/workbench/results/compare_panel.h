// Runs beside each other: the project on every device, or on one device in the ways that explain a wrong result.
#pragma once

#include "ui/shell/actions.h"
#include "ui/workbench/session/runner.h"

namespace cldeck {

class BarChart;
class Placeholder;
class Table;

class ComparePanel : public QWidget {
    Q_OBJECT
public:
    ComparePanel(Runner& runner, const DeviceHub& devices, const ActionRegistry& actions);

private:
    void rebuild();

    Runner& m_runner;
    QList<QAction*> m_starters;
    Table* m_table;
    BarChart* m_chart;
    Placeholder* m_placeholder = nullptr;
};

} // namespace cldeck
