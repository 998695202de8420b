// A kernel's analysis: its resources, its loops' vectorization, and a chart of its occupancy over work-group sizes.
#pragma once

#include "core/kernel_analysis/kernel_analysis.h"

#include <QWidget>

class QChartView;
class QLabel;

namespace cldeck {

/// It follows the language and the theme by itself. Without an occupancy it has no chart.
class OccupancyView : public QWidget {
    Q_OBJECT
public:
    OccupancyView();

    /// A default KernelAnalysis empties the view.
    void display(KernelAnalysis analysis);

private:
    void present();
    void plot(const Occupancy& occupancy);

    KernelAnalysis m_analysis;
    QLabel* m_text;
    QChartView* m_chart;
};

} // namespace cldeck
