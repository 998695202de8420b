// The current errors and warnings, each a link to its place.
#pragma once

#include "ui/shell/actions.h"
#include "ui/workbench/build/diagnostic_list.h"

namespace cldeck {

class Placeholder;
class Table;

class DiagnosticsPanel : public QWidget {
    Q_OBJECT
public:
    DiagnosticsPanel(ProjectBuilder& builder, DiagnosticList& list, ActionRegistry& actions);

signals:
    void locationWanted(const cldeck::Location& location);

private:
    void rebuild();
    void follow(const QModelIndex& index);

    ProjectBuilder& m_builder;
    DiagnosticList& m_diagnostics;
    QAction* m_buildAction;
    Table* m_table;
    Placeholder* m_placeholder;
    std::vector<Location> m_locations;
};

} // namespace cldeck
