#include "ui/widgets/charts.h"

#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QGraphicsLayout>
#include <QValueAxis>

#include <cmath>

#include <QLegendMarker>
#include <QLineSeries>
#include <QLogValueAxis>
#include <QToolTip>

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

void plotLogarithmically(QChart& chart, const QList<PlotLine>& lines, const QString& across, const QString& up)
{
    clearChart(chart);
    constexpr std::array roles = {Role::Accent, Role::Warning, Role::Success, Role::Keyword, Role::Error, Role::Muted};
    QList<double> xs;
    QList<double> ys;
    for (std::size_t index = 0; const PlotLine& line : lines) {
        auto* series = new QLineSeries;
        series->setName(line.name.toHtmlEscaped());
        series->setPen(QPen(colour(roles.at(index % roles.size())), 2, static_cast<Qt::PenStyle>(1 + (index % 5))));
        series->setPointsVisible(true);
        series->setMarkerSize(line.points.size() == 1 ? 5 : 2.5);
        for (const QPointF& point : line.points) {
            xs << std::max(point.x(), 1e-9);
            ys << std::max(point.y(), 1e-9);
            series->append(xs.back(), ys.back());
        }
        QObject::connect(series, &QLineSeries::hovered, series, [name = line.name](const QPointF& point, bool over) {
            QToolTip::showText(QCursor::pos(), over ? plainTip(QString("%1: %2, %3")
                                                                   .arg(name, QString::number(point.x(), 'g', 4),
                                                                        QString::number(point.y(), 'g', 3)))
                                                    : QString());
        });
        chart.addSeries(series);
        ++index;
    }
    if (xs.isEmpty())
        return;
    for (const auto& [side, title, values] :
         {std::tuple(Qt::AlignBottom, across, xs), std::tuple(Qt::AlignLeft, up, ys)}) {
        const auto [least, most] = std::ranges::minmax(values);
        // Sizes are mostly powers of two, and a narrow range needs more than one label.
        const double base = most / least <= (side == Qt::AlignBottom && least >= 1 ? 256 : 16) ? 2 : 10;
        const auto power = [base](double value) { return std::log2(value) / std::log2(base); };
        auto* axis = new QLogValueAxis;
        axis->setBase(base);
        axis->setLabelFormat(most >= 1e8 || least < 1e-3 ? "%.3g" : "%.8g");
        addAxis(*chart.series().front(), axis, side, title);
        for (QAbstractSeries* series : chart.series().mid(1))
            series->attachAxis(axis);
        axis->setRange(std::pow(base, std::floor(power(least))) / 1.05, std::pow(base, std::ceil(power(most))) * 1.05);
    }
    chart.legend()->setVisible(lines.size() > 1);
    chart.legend()->setAlignment(Qt::AlignRight);
    chart.legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    chart.legend()->setLabelColor(colour(Role::Text));
    chart.legend()->setFont(QApplication::font());
}

} // namespace cldeck
