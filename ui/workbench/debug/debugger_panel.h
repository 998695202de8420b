// The debugger's controls, its call stack, and the chosen work-item's variables and watches.
#pragma once

#include "ui/workbench/debug/debug_session.h"

class QComboBox;
class QLineEdit;
class QStandardItem;

namespace cldeck {

class LaunchChoice;
class Table;

class DebuggerPanel : public QWidget {
    Q_OBJECT
public:
    DebuggerPanel(Bench bench, DebugSession& session);

signals:
    /// Requests that a variable or a watch be shown for the whole work-group.
    void surveyWanted(const QString& expression);

private:
    QList<QAction*> addActions();
    QList<QAction*> addDeviceActions();
    void askForOtherDevice();
    void addBreakpointActions();
    void addValueActions();
    void refresh();
    void keepWatches();
    void askForValues();
    void fill();
    void addRows(QStandardItem& parent, const std::vector<sim::Shown>& values, const QString& owner);

    Bench m_bench;
    DebugSession& m_session;
    QList<QAction*> m_steps;
    QList<QAction*> m_backSteps;
    QAction* m_compare = nullptr;
    QAction* m_stop = nullptr;
    LaunchChoice* m_launch;
    QComboBox* m_engine;
    QLineEdit* m_item;
    QLabel* m_news;
    QLabel* m_caveats;
    QComboBox* m_stack;
    Table* m_values;
    QLineEdit* m_watch;
    std::vector<std::string> m_watches;
    sim::Values m_shown;
    /// The values' texts by expression: at this halt, and at the one before.
    QHash<QString, QString> m_texts;
    QHash<QString, QString> m_earlierTexts;
    QSet<QString> m_expanded;
};

} // namespace cldeck
