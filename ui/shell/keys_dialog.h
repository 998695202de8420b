// Lists every action with its keys, and lets the user change them.
#pragma once

#include "ui/shell/actions.h"

#include <QDialog>

namespace cldeck {

class Banner;
class Table;

class KeysDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    KeysDialog(const ActionRegistry& actions, Preferences& preferences, QWidget* parent);

private:
    /// Null if none is selected.
    [[nodiscard]] const QAction* selected() const;
    void list();
    /// Nothing brings the action's own keys back.
    void assign(const std::optional<QKeySequence>& keys);

    const ActionRegistry& m_actions;
    Preferences& m_preferences;
    Table* m_table;
    Banner* m_refusal;
};

} // namespace cldeck
