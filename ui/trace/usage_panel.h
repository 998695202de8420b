// The Memory view: allocations and transfers over time, the peak, and the objects that held it.
#pragma once

#include "ui/trace/trace_document.h"

#include <QWidget>

class QChartView;
class QLabel;
class QLineSeries;

namespace cldeck {

class Placeholder;
class Table;

class UsagePanel : public QWidget {
    Q_OBJECT
public:
    explicit UsagePanel(TraceDocument& document);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rebuild(bool always);
    void drawChart();
    void listHolders();
    void followSelection();
    [[nodiscard]] double timeOf(trace::CallIndex call) const;

    TraceDocument& m_document;
    QChartView* m_chart;
    QLineSeries* m_marker = nullptr;
    QLabel* m_peak;
    QLabel* m_now;
    Table* m_holders;
    Placeholder* m_placeholder;
    QElapsedTimer m_sinceDrawn;
    trace::CallIndex m_drawn = 0;
    double m_nanosecondsPerUnit = 1;
};

} // namespace cldeck
