// The debugged work-group as a whole: one expression for each of its work-items, and its local and global memory.
#pragma once

#include "ui/workbench/debug/debug_session.h"

class QComboBox;
class QLineEdit;

namespace cldeck {

class BufferViewer;
class Placeholder;
class Table;

class GroupPanel : public QWidget {
    Q_OBJECT
public:
    GroupPanel(Bench bench, DebugSession& session);

    void survey(const QString& expression);

private:
    void refresh();
    void askForRows();
    void showMemory();

    Bench m_bench;
    DebugSession& m_session;
    QLineEdit* m_expression;
    Table* m_table;
    QComboBox* m_region;
    BufferViewer* m_viewer;
    Placeholder* m_placeholder;
};

} // namespace cldeck
