// The project's earlier runs, each with its speed-up and the difference of its source, and the way back to it.
#pragma once

#include "ui/workbench/session/bench.h"

class QPlainTextEdit;

namespace cldeck {

class Placeholder;
class Table;

class RunHistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunHistoryPanel(Bench bench);

private:
    /// Null if none is selected.
    [[nodiscard]] const PastRun* selected() const;
    void rebuild();
    void showDifference();
    void goBack();

    Bench m_bench;
    QAction* m_goBack;
    Table* m_table;
    QPlainTextEdit* m_difference;
    Placeholder* m_placeholder;
};

} // namespace cldeck
