// The batch jobs that were submitted from this computer, by this window or an earlier one, and their results.
#pragma once

#include "core/cluster/batch_jobs.h"
#include "ui/workbench/session/bench.h"

#include <QTimer>

namespace cldeck {

class Placeholder;
class Table;

class JobsPanel : public QWidget {
    Q_OBJECT
public:
    explicit JobsPanel(Bench bench);

signals:
    void wanted();

private:
    void addActions();
    void submit(bool tuning);
    void askAndExport();
    /// Runs a workflow, which takes the connections and a Supervision. The list is read again afterwards.
    template <typename Work>
    void perform(const Work& work);
    void refresh();
    void reload();
    [[nodiscard]] const BatchJob* selected() const;
    void showResults();

    Bench m_bench;
    std::vector<BatchJob> m_saved;
    QList<QAction*> m_projectActions;
    QList<QAction*> m_others; // Refresh, and those that need a selected job.
    Table* m_list;
    Table* m_results;
    Placeholder* m_placeholder;
    QTimer m_timer;
    Task m_task;
};

} // namespace cldeck
