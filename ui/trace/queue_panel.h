// The Command Queue view: each command in the state that it had at the selected call.
#pragma once

#include "core/trace/ledger/object_views.h"
#include "ui/trace/trace_document.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace cldeck {

class Placeholder;
class Table;

class QueuePanel : public QWidget {
    Q_OBJECT
public:
    explicit QueuePanel(TraceDocument& document);

private:
    void listQueues(trace::CallIndex call);
    void rebuild(bool always);
    void addRow(const CommandRow& command);

    TraceDocument& m_document;
    QComboBox* m_queue;
    QLabel* m_moment;
    Table* m_table;
    Placeholder* m_placeholder;
    std::vector<trace::ObjectIndex> m_queues;
    std::vector<CommandRow> m_commands;
};

} // namespace cldeck
