// The project at a glance: its sources, headers, kernels and variables, each a link.
#pragma once

#include "ui/workbench/session/project_builder.h"

#include <QTreeWidget>

namespace cldeck {

class ProjectTree : public QTreeWidget {
    Q_OBJECT
public:
    ProjectTree(ProjectState& state, ProjectBuilder& builder);

signals:
    void locationWanted(const cldeck::Location& location);
    void kernelWanted(const std::string& name);
    void variableWanted(const QString& name);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void rebuild();
    void follow(const QTreeWidgetItem* item);

    ProjectState& m_state;
    ProjectBuilder& m_builder;
};

} // namespace cldeck
