// The last run at a glance: tiles for its time, rates and correctness, with findings below.
#pragma once

#include "ui/workbench/session/bench.h"

class QLabel;
class QVBoxLayout;

namespace cldeck {

class FigureTile;
class Placeholder;

class ResultPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultPanel(Bench bench);

signals:
    void variableWanted(const QString& name);

private:
    void rebuild();
    void showChange(const PastRun* run);
    void showRates(const RunResult& result, double seconds);
    void showCorrectness(const RunResult& result);
    void addFinding(const RunRemark& finding);

    Bench m_bench;
    QLabel* m_title;
    FigureTile* m_time;
    FigureTile* m_change;
    FigureTile* m_bandwidth;
    FigureTile* m_arithmetic;
    FigureTile* m_correctness;
    QVBoxLayout* m_findings;
    Placeholder* m_placeholder;
};

} // namespace cldeck
