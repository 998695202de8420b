#include "ui/workbench/timings_panel.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalBarSeries>
#include <QSplitter>
#include <QToolTip>
#include <QVBoxLayout>
#include <QValueAxis>

namespace cldeck {
namespace {

QStandardItem* timeCell(double nanoseconds)
{
    return Table::numberCell(translated(formatDuration(nanoseconds)), nanoseconds);
}

void styleAxis(QAbstractAxis& axis, const QString& title, const QFont& font)
{
    axis.setTitleText(title);
    axis.setTitleFont(font);
    axis.setTitleBrush(colour(Role::Muted));
    axis.setLabelsFont(font);
    axis.setLabelsColor(colour(Role::Text));
    axis.setLinePenColor(colour(Role::Border));
    axis.setGridLineColor(colour(Role::Border));
    axis.setTruncateLabels(false);
}

} // namespace

TimingsPanel::TimingsPanel(Runner& runner, const ActionRegistry& actions)
    : m_runner(runner), m_runAction(actions.get("run.run")), m_chart(new QChart),
      m_table(new Table(
          "timings", [] { return tr("Timings"); },
          [] {
              return QStringList{tr("Kernel"), tr("Median"), tr("Fastest"), tr("Slowest"), tr("Repeats"), tr("Clock")};
          }))
{
    m_chart->legend()->hide();
    m_chart->setMargins({4, 6, 14, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setBackgroundRoundness(0);
    auto* view = new QChartView(m_chart);
    view->setObjectName("timingChart");
    view->setFrameShape(QFrame::NoFrame);
    setLiveName(view, [] { return tr("Chart of the median time of each launch"); });
    m_table->setRootIsDecorated(false);

    auto* splitter = new QSplitter;
    splitter->addWidget(view);
    splitter->addWidget(m_table);
    splitter->setSizes({800, 1100});
    m_placeholder = new Placeholder(splitter);
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_table);
    connect(&runner, &Runner::resultChanged, this, &TimingsPanel::rebuild);
    connect(&runner, &Runner::timingsChanged, this, &TimingsPanel::rebuild);
    onLanguage(this, [this] { rebuild(); });
    onTheme(this, [this] { rebuild(); });
}

void TimingsPanel::rebuild()
{
    m_table->clearRows();
    m_chart->removeAllSeries();
    for (QAbstractAxis* axis : m_chart->axes()) {
        m_chart->removeAxis(axis);
        delete axis;
    }
    if (m_runner.result() == nullptr) {
        m_placeholder->explain([] { return tr("Each launch's time appears here after a run."); }, {m_runAction});
        return;
    }
    const std::vector<Timing>& timings = m_runner.result()->timings;
    QStringList names;
    for (const Timing& timing : timings) {
        // An axis merges equal names.
        const bool repeated = std::ranges::count(timings, timing.kernel, &Timing::kernel) > 1;
        names << (repeated ? QString("%1. ").arg(names.size() + 1) : "") + qs(timing.kernel);
        const bool host = timing.clock == TimeSource::Host;
        const std::size_t repeats = timing.nanoseconds.size();
        const Table::Row row = {
            Table::cell(names.back()),
            timeCell(timing.median),
            timeCell(timing.minimum),
            timeCell(timing.maximum),
            Table::numberCell(QString::number(repeats), static_cast<double>(repeats)),
            Table::cell(host ? tr("host") : tr("device"), host ? themeIcon("data-warning") : QIcon())};
        if (host)
            row.back()->setToolTip(
                tr("The device's timestamps cannot be true, so this is the host's wait for the launch."));
        m_table->items().appendRow(row);
    }
    m_table->fitColumns();
    drawChart(timings, names);
    m_placeholder->showContent();
}

void TimingsPanel::drawChart(const std::vector<Timing>& timings, const QStringList& names)
{
    const double longest = std::ranges::max(timings, {}, &Timing::median).median;
    const TimeUnit unit = timeUnitFor(longest);
    auto* bars = new QBarSet({});
    auto* kernels = new QBarCategoryAxis;
    QStringList tips;
    // The axis counts upwards, and the first launch belongs on top.
    for (auto index = names.size(); index-- > 0;) {
        const double median = timings[static_cast<std::size_t>(index)].median;
        bars->append(median / unit.nanoseconds);
        kernels->append(names[index].toHtmlEscaped());
        tips << plainTip(names[index] + ": " + translated(formatDuration(median)));
    }
    connect(bars, &QBarSet::hovered, this,
            [tips](bool over, int index) { QToolTip::showText(QCursor::pos(), over ? tips.value(index) : QString()); });
    auto* series = new QHorizontalBarSeries;
    series->append(bars);
    series->setBarWidth(std::min(0.3 * static_cast<double>(names.size()), 0.7));
    m_chart->addSeries(series);
    bars->setColor(colour(Role::Accent));
    bars->setBorderColor(colour(Role::Accent));
    m_chart->setBackgroundBrush(colour(Role::Base));

    auto* time = new QValueAxis;
    m_chart->addAxis(kernels, Qt::AlignLeft);
    m_chart->addAxis(time, Qt::AlignBottom);
    series->attachAxis(kernels);
    series->attachAxis(time);
    time->setRange(0, std::max(longest / unit.nanoseconds, 1.0));
    time->applyNiceNumbers();
    time->setLabelFormat("%g");
    styleAxis(*kernels, tr("Kernel"), font());
    styleAxis(*time, tr("Median time, %1").arg(translated(unit.pattern.with("")).trimmed()), font());
    kernels->setGridLineVisible(false);
}

} // namespace cldeck
