// The examples and the recent files, each one click away.
#pragma once

#include "ui/shell/shell.h"

#include <QTreeWidget>

namespace cldeck {

class StartPanel : public QTreeWidget {
    Q_OBJECT
public:
    explicit StartPanel(Shell& shell);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild();
    void open(const QTreeWidgetItem* item);

    Shell& m_shell;
};

} // namespace cldeck
