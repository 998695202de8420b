#include "ui/widgets/charts.h"

#include "ui/widgets/theme.h"

#include <QApplication>
#include <QGraphicsLayout>
#include <QValueAxis>

namespace cldeck {

void prepareChart(QChartView& view)
{
    view.setFrameShape(QFrame::NoFrame);
    view.setRenderHint(QPainter::Antialiasing);
    QChart& chart = *view.chart();
    chart.legend()->hide();
    chart.setMargins({4, 6, 14, 0});
    chart.layout()->setContentsMargins(0, 0, 0, 0);
    chart.setBackgroundRoundness(0);
}

void clearChart(QChart& chart)
{
    chart.removeAllSeries();
    for (QAbstractAxis* axis : chart.axes()) {
        chart.removeAxis(axis);
        delete axis;
    }
    chart.setBackgroundBrush(colour(Role::Base));
}

void addAxis(QAbstractSeries& series, QAbstractAxis* axis, Qt::Alignment side, const QString& title)
{
    series.chart()->addAxis(axis, side);
    series.attachAxis(axis);
    axis->setTitleText(title.toHtmlEscaped());
    axis->setTitleFont(QApplication::font());
    axis->setTitleBrush(colour(Role::Muted));
    axis->setLabelsFont(QApplication::font());
    axis->setLabelsColor(colour(Role::Text));
    axis->setLinePenColor(colour(Role::Border));
    axis->setGridLineColor(colour(Role::Border));
    axis->setTruncateLabels(false);
}

void addValueAxis(QAbstractSeries& series, Qt::Alignment side, const QString& title, double least, double most)
{
    auto* axis = new QValueAxis;
    addAxis(series, axis, side, title);
    // Qt Charts cannot divide a range that is empty, or too narrow or too wide for a double.
    constexpr double bound = 1e300;
    least = std::clamp(least, -bound, bound);
    const double narrowest =
        least == most ? std::max(1.0, std::abs(least) / 10) : std::max(std::abs(least) * 1e-9, 1e-11);
    axis->setRange(least, std::max(std::min(most, bound), least + narrowest));
    axis->applyNiceNumbers();
    axis->setLabelFormat("%g");
}

} // namespace cldeck
