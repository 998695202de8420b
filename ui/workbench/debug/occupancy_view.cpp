#include "ui/workbench/debug/occupancy_view.h"

#include "ui/widgets/charts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QLabel>
#include <QLineSeries>
#include <QScatterSeries>
#include <QToolTip>
#include <QVBoxLayout>
#include <QValueAxis>

#include <algorithm>

namespace cldeck {

OccupancyView::OccupancyView() : m_text(plainLabel()), m_chart(new QChartView)
{
    setObjectName("kernelAnalysis");
    m_text->setObjectName("analysisText");
    m_text->setWordWrap(true);
    m_text->setContentsMargins(6, 4, 6, 4);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_chart->setObjectName("occupancyChart");
    m_chart->setMinimumHeight(9 * fontMetrics().height());
    prepareChart(*m_chart);
    setLiveName(m_chart, [] { return tr("Occupancy by work-group size"); });
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(m_text, 0, Qt::AlignTop);
    column->addWidget(m_chart, 1);
    onLanguage(this, [this] { present(); });
    onTheme(this, [this] { present(); });
}

void OccupancyView::display(KernelAnalysis analysis)
{
    m_analysis = std::move(analysis);
    present();
}

void OccupancyView::present()
{
    QStringList lines;
    for (const Message& line : describeAnalysis(m_analysis))
        lines << translated(line);
    m_text->setText(lines.join('\n'));
    clearChart(*m_chart->chart());
    m_chart->setVisible(m_analysis.occupancy.has_value());
    if (m_analysis.occupancy)
        plot(*m_analysis.occupancy);
}

void OccupancyView::plot(const Occupancy& occupancy)
{
    const auto pointOf = [&occupancy](const Residency& residency) {
        return QPointF(static_cast<double>(residency.groupSize), 100 * occupancy.shareOf(residency));
    };
    auto* curve = new QLineSeries;
    curve->setPen(QPen(colour(Role::Accent), 2));
    for (const Residency& residency : occupancy.curve)
        curve->append(pointOf(residency));
    auto* chosen = new QScatterSeries;
    chosen->setColor(colour(Role::Warning));
    chosen->setBorderColor(colour(Role::Base));
    chosen->setMarkerSize(12);
    chosen->append(pointOf(occupancy.chosen));
    connect(curve, &QLineSeries::hovered, this, [occupancy](const QPointF& point, bool over) {
        Occupancy there = occupancy;
        there.isBestCase = false;
        there.chosen = std::ranges::min(occupancy.curve, {}, [&point](const Residency& one) {
            return std::abs(static_cast<double>(one.groupSize) - point.x());
        });
        QToolTip::showText(QCursor::pos(), over ? plainTip(translated(describeOccupancy(there))) : QString());
    });
    m_chart->chart()->addSeries(curve);
    m_chart->chart()->addSeries(chosen);

    const auto largest = static_cast<double>(std::max(occupancy.curve.back().groupSize, occupancy.chosen.groupSize));
    for (const auto& [side, title, most] : {std::tuple(Qt::AlignBottom, tr("Work-group size"), largest),
                                            std::tuple(Qt::AlignLeft, tr("Occupancy (%)"), 100.0)}) {
        auto* axis = new QValueAxis;
        addAxis(*curve, axis, side, title);
        chosen->attachAxis(axis);
        // The margin keeps a point at the end of the range whole.
        axis->setRange(0, 1.06 * most);
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setTickInterval(most / 4);
        axis->setLabelFormat("%g");
    }
}

} // namespace cldeck
