// The look that every chart shares.
#pragma once

#include <QChartView>

namespace cldeck {

void prepareChart(QChartView& view);
/// Removes the series and axes, and applies the theme.
void clearChart(QChart& chart);

/// The series must be in a chart, which takes ownership of the axis.
void addAxis(QAbstractSeries& series, QAbstractAxis* axis, Qt::Alignment side, const QString& title);
/// Widens the range to round numbers.
void addValueAxis(QAbstractSeries& series, Qt::Alignment side, const QString& title, double least, double most);

struct PlotLine {
    QString name;
    QList<QPointF> points = {}; // Coordinates must be above zero.
};

/// Replaces the chart's contents. Each line has a colour and a dash of its own, and each point a tooltip.
void plotLogarithmically(QChart& chart, const QList<PlotLine>& lines, const QString& across, const QString& up);

} // namespace cldeck
