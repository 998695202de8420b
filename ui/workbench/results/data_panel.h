// The variables after the last run, one at a time, each with the verdict on it.
#pragma once

#include "ui/shell/actions.h"
#include "ui/workbench/session/last_run.h"

class QComboBox;

namespace cldeck {

class BufferViewer;
class Placeholder;

class DataPanel : public QWidget {
    Q_OBJECT
public:
    DataPanel(LastRun& lastRun, ActionRegistry& actions);

    /// False if the result has no such variable.
    bool select(const QString& name);

signals:
    void writerWanted(const std::string& variable, std::uint64_t offset);

private:
    void listVariables();
    [[nodiscard]] std::uint64_t currentBuffer() const;
    void display();
    void describe();
    void save();

    LastRun& m_lastRun;
    QAction* m_runAction;
    QAction* m_saveAction;
    QComboBox* m_variable;
    QComboBox* m_moment;
    QLabel* m_verdict;
    BufferViewer* m_viewer;
    Placeholder* m_placeholder;
    QString m_chosen; // The variable that the user chose.
};

} // namespace cldeck
