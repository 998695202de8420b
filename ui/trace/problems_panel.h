// What is wrong in the trace. Each problem leads to its calls, and to its line of the host's source.
#pragma once

#include "ui/trace/trace_document.h"
#include "ui/widgets/task.h"

#include <QWidget>

class QLabel;

namespace cldeck {

class Placeholder;
class Table;

class ProblemsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ProblemsPanel(TraceDocument& document);

private:
    void rebuild(bool always);
    void checkSources();
    void follow(const QModelIndex& index);
    void followSelection();
    [[nodiscard]] std::optional<Location> sourceOf(trace::CallIndex call) const;

    TraceDocument& m_document;
    Table* m_table;
    QLabel* m_message;
    Placeholder* m_placeholder;
    std::vector<std::uint64_t> m_shown;            // A fingerprint of the rows, to tell whether anything has changed.
    std::optional<std::vector<Problem>> m_checked; // All problems, once the kernels' sources have been read.
    bool m_checking = false;
    Message m_obstacle;
    Task m_task;
};

} // namespace cldeck
