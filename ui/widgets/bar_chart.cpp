#include "ui/widgets/bar_chart.h"

#include "core/base/units.h"
#include "ui/widgets/charts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QHorizontalBarSeries>
#include <QToolTip>

namespace cldeck {

BarChart::BarChart(const char* objectName, LiveText axisTitle) : m_axisTitle(std::move(axisTitle))
{
    setObjectName(objectName);
    prepareChart(*this);
    setMinimumWidth(fontMetrics().averageCharWidth() * 56); // Qt Charts gives an axis only a share of the width.
    setLiveName(this, [] { return tr("Chart of times"); });
}

void BarChart::display(const QString& nameTitle, const QList<Bar>& bars)
{
    clearChart(*chart());
    if (bars.isEmpty())
        return;
    const double longest = std::ranges::max(bars, {}, &Bar::nanoseconds).nanoseconds;
    const TimeUnit unit = timeUnitFor(longest);
    auto* set = new QBarSet({});
    auto* names = new QBarCategoryAxis;
    QStringList tips;
    // The axis counts upwards, and merges equal names.
    for (auto index = bars.size(); index-- > 0;) {
        const auto& [name, nanoseconds] = bars[index];
        const bool repeated = std::ranges::count(bars, name, &Bar::name) > 1;
        set->append(nanoseconds / unit.nanoseconds);
        names->append(
            (repeated ? QString("%1. ").arg(index + 1) : "") +
            fontMetrics().elidedText(name, Qt::ElideRight, fontMetrics().averageCharWidth() * 15).toHtmlEscaped());
        tips << plainTip(name + ": " + translated(formatDuration(nanoseconds)));
    }
    connect(set, &QBarSet::hovered, this,
            [tips](bool over, int index) { QToolTip::showText(QCursor::pos(), over ? tips.value(index) : QString()); });
    connect(set, &QBarSet::clicked, this,
            [this, last = bars.size() - 1](int index) { emit barClicked(static_cast<std::size_t>(last - index)); });
    auto* series = new QHorizontalBarSeries;
    series->append(set);
    series->setBarWidth(std::min(0.3 * static_cast<double>(bars.size()), 0.7));
    chart()->addSeries(series);
    set->setColor(colour(Role::Accent));
    set->setBorderColor(colour(Role::Accent));
    addAxis(*series, names, Qt::AlignLeft, nameTitle);
    names->setGridLineVisible(false);
    addValueAxis(*series, Qt::AlignBottom,
                 (m_axisTitle ? m_axisTitle() : tr("Median time, %1")).arg(translated(unit.pattern.with("")).trimmed()),
                 0, longest / unit.nanoseconds);
}

} // namespace cldeck
