// Starts a search, follows it, and applies or exports what it has found.
#pragma once

#include "core/tuning/tuning.h"
#include "ui/workbench/session/bench.h"

class QProgressBar;
class QSpinBox;

namespace cldeck {

class Placeholder;
class SpaceSize;
class TuningView;

class TuningPanel : public QWidget {
    Q_OBJECT
public:
    explicit TuningPanel(Bench bench);

signals:
    void wanted();

private:
    void addActions();
    void start(bool restart);
    void editSpace(const std::optional<TunedDefine>& added = {});
    /// The macro that the cursor's line defines, with values to try.
    [[nodiscard]] std::optional<TunedDefine> defineAtCursor() const;
    void applyChosen();
    void exportResults();
    void display(std::shared_ptr<const Tuning> tuning);
    void refresh();

    Bench m_bench;
    std::shared_ptr<const Tuning> m_tuning;
    QAction* m_tune = nullptr;
    QAction* m_restart = nullptr;
    QAction* m_space = nullptr;
    QAction* m_apply = nullptr;
    QAction* m_export = nullptr;
    SpaceSize* m_size;
    QSpinBox* m_budget;
    QProgressBar* m_progress;
    QLabel* m_summary;
    TuningView* m_view;
    Placeholder* m_placeholder;
};

} // namespace cldeck
