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
    setMinimumWidth(characterWidth(*this) * 56); // Qt Charts gives an axis only a share of the width.
    setLiveName(this, [] { return tr("Chart"); });
}

void BarChart::display(const QString& nameTitle, QList<Bar> bars)
{
    const TimeUnit unit = timeUnitFor(bars.isEmpty() ? 0 : std::ranges::max(bars, {}, &Bar::value).value);
    for (Bar& bar : bars)
        bar = {bar.name, bar.value / unit.nanoseconds, translated(formatDuration(bar.value))};
    displayValues(
        nameTitle,
        (m_axisTitle ? m_axisTitle() : tr("Median time, %1")).arg(translated(unit.pattern.with("")).trimmed()), bars);
}

void BarChart::displayValues(const QString& nameTitle, const QString& valueTitle, const QList<Bar>& bars)
{
    clearChart(*chart());
    if (bars.isEmpty())
        return;
    auto* set = new QBarSet({});
    auto* names = new QBarCategoryAxis;
    QStringList tips;
    const int room = std::max(width(), minimumWidth()) / 3;
    QStringList shown;
    for (const Bar& bar : bars)
        shown << fontMetrics().elidedText(bar.name, Qt::ElideMiddle, room).toHtmlEscaped();
    const bool repeated = QSet(shown.begin(), shown.end()).size() < shown.size();
    // The axis counts upwards, and merges equal names.
    for (auto index = bars.size(); index-- > 0;) {
        const auto& [name, value, text] = bars[index];

        set->append(value);
        names->append((repeated ? QString("%1. ").arg(index + 1) : "") + shown[index]);
        tips << plainTip(name + ": " + text);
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
    addValueAxis(*series, Qt::AlignBottom, valueTitle, 0, std::ranges::max(bars, {}, &Bar::value).value);
}

} // namespace cldeck
