// What is wrong in the trace. Each problem leads to its calls, and to its line of the host's source.
#pragma once

#include "ui/trace/trace_document.h"
#include "ui/widgets/task.h"

#include <QWidget>

class QLabel;
class QPushButton;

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
    void openKernelLine(bool debugs);
    /// The problem of the current row, if that has a line in a kernel.
    [[nodiscard]] const Problem* currentFinding() const;
    [[nodiscard]] std::vector<Problem> allProblems() const;
    [[nodiscard]] std::optional<Location> sourceOf(trace::CallIndex call) const;

    TraceDocument& m_document;
    Table* m_table;
    QLabel* m_message;
    QPushButton* m_open;
    QPushButton* m_debug;
    Placeholder* m_placeholder;
    std::vector<std::uint64_t> m_shown;             // A fingerprint of the rows, to tell whether anything has changed.
    std::optional<std::vector<Problem>> m_checked;  // All problems, once the kernels' sources have been read.
    std::optional<std::vector<Problem>> m_replayed; // They take the place of the recording's own findings.
    std::vector<Problem> m_listed;
    bool m_checking = false;
    Message m_obstacle;
    Task m_task;
};

} // namespace cldeck
