// Ctrl+K: finds any action by typing part of its name.
#pragma once

#include "ui/shell/actions.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace cldeck {

class CommandPalette : public QDialog {
    Q_OBJECT
public:
    /// Shows itself at the top of the window, and deletes itself when it closes.
    CommandPalette(const ActionRegistry& actions, QWidget* window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search();
    void runCurrent();

    const ActionRegistry& m_actions;
    QLineEdit* m_query;
    QTreeWidget* m_list;
};

} // namespace cldeck
