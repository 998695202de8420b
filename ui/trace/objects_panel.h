// The Objects Tree: what existed at the selected call, by context or by device.
#pragma once

#include "core/trace/ledger/object_views.h"
#include "ui/trace/trace_document.h"

#include <QSet>
#include <QWidget>

class QComboBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace cldeck {

class Placeholder;

class ObjectsPanel : public QWidget {
    Q_OBJECT
public:
    /// The actions work on the selected object, and go into the context menu.
    ObjectsPanel(TraceDocument& document, const QList<QAction*>& actions);

signals:
    void objectChosen();

private:
    void rebuild(bool always);
    void addNodes(QTreeWidgetItem* parent, const std::vector<ObjectNode>& nodes, const QString& path);
    void followSelection();

    TraceDocument& m_document;
    QComboBox* m_grouping;
    QComboBox* m_kind;
    QTreeWidget* m_tree;
    Placeholder* m_placeholder;
    std::vector<ObjectNode> m_nodes;
    QHash<trace::ObjectIndex, QTreeWidgetItem*> m_items;
    QSet<QString> m_collapsed;
};

} // namespace cldeck
