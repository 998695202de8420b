#include "ui/workbench/results/timings_panel.h"

#include "core/workflows/run.h"
#include "ui/viewers/buffer_plot.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"
#include "ui/workbench/results/samples_dialog.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {
namespace {

enum class ChartMode : std::uint8_t { Launches, Distribution };

QString timeText(double nanoseconds)
{
    return translated(formatDuration(nanoseconds));
}

QStandardItem* timeCell(double nanoseconds)
{
    return Table::numberCell(nanoseconds > 0 ? timeText(nanoseconds) : "—", nanoseconds);
}

/// Returns the samples as a buffer of doubles, for BufferPlot.
ViewedBuffer asBuffer(const Timing& timing, double unit)
{
    Bytes bytes(timing.nanoseconds.size() * sizeof(double), '\0');
    for (std::size_t index = 0; index < timing.nanoseconds.size(); ++index)
        storeAs(&bytes[index * sizeof(double)], timing.nanoseconds[index] / unit);
    const auto ask = [bytes](const Query& query, const ByteSource::Receive& receive) {
        receive(answerQuery(query, {bytes}));
    };
    return {{bytes.size(), ask}, vectorLayout(Scalar::Double, 1)};
}

} // namespace

TimingsPanel::TimingsPanel(const Bench& bench)
    : m_lastRun(bench.lastRun), m_runAction(bench.shell.commands().get("run.run")),
      m_pinAction(bench.shell.commands().add(
          {"run.pinBaseline", Menu::Run, 2, [] { return tr("Pin Times as Baseline"); }, "window-pin"},
          [this] {
              m_baseline = m_lastRun.result()->timings;
              rebuild();
          })),
      m_loadAction(bench.shell.commands().add(
          {"run.loadBaseline", Menu::Run, 2, [] { return tr("Load Baseline…"); }, "document-open"},
          [this, bench] { loadBaseline(bench.shell, bench.state.project().folder); })),
      m_mode(new QComboBox), m_summary(mutedLabel()), m_bars(new BarChart("timingChart")),
      m_distribution(new BufferPlot), m_charts(new QStackedWidget),
      m_table(new Table(
          "timings", [] { return tr("Timings"); },
          [] {
              return QStringList{tr("Kernel"),  tr("Median"),    tr("95% interval"), tr("Baseline"),
                                 tr("Repeats"), tr("Clock"),     tr("Items/s"),      tr("Bytes/s"),
                                 tr("Queued"),  tr("Submitted"), tr("Fastest"),      tr("Slowest")};
          }))
{
    m_mode->setObjectName("timingMode");
    m_distribution->setObjectName("timingDistribution");
    setLiveChoices(m_mode, [] { return tr("Chart"); }, [] { return QStringList{tr("Launches"), tr("Distribution")}; });
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_table->setRootIsDecorated(false);
    m_charts->addWidget(m_bars);
    m_charts->addWidget(m_distribution);

    auto* splitter = new QSplitter;
    splitter->addWidget(m_charts);
    splitter->addWidget(m_table);
    splitter->setSizes({900, 1100});
    QHBoxLayout* bar = controlBar();
    bar->addWidget(m_mode);
    bar->addWidget(actionButton(m_pinAction));
    bar->addWidget(actionButton(m_loadAction));
    bar->addWidget(m_summary, 1);
    m_placeholder = new Placeholder(underBar(bar, splitter));
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_table);

    connect(m_mode, &QComboBox::currentIndexChanged, this, &TimingsPanel::drawChart);
    connect(m_table, &Table::clicked, this, &TimingsPanel::drawChart);
    connect(m_table, &Table::activated, this, [this](const QModelIndex& index) {
        m_mode->setCurrentIndex(0);
        openDetails(index.siblingAtColumn(0).data(Table::payloadRole).toULongLong());
    });
    connect(m_bars, &BarChart::barClicked, this, &TimingsPanel::openDetails, Qt::QueuedConnection);
    connect(&m_lastRun, &LastRun::resultChanged, this, &TimingsPanel::rebuild);
    connect(&m_lastRun, &LastRun::timingsChanged, this, &TimingsPanel::rebuild);
    onLanguage(this, [this] { rebuild(); });
    onTheme(this, [this] { rebuild(); });
}

void TimingsPanel::loadBaseline(Shell& shell, const fs::path& folder)
{
    const QString file = QFileDialog::getOpenFileName(this, tr("Load Baseline…"), qs(folder),
                                                      tr("Output of %1 (*.json)").arg("cldeck-cli run --json"));
    if (file.isEmpty())
        return;
    if (const auto timings = at(file.toStdString(), workflows::readBaseline(file.toStdString())))
        m_baseline = *timings;
    else
        shell.showError(timings.error());
    rebuild();
}

void TimingsPanel::rebuild()
{
    m_table->clearRows();
    const RunResult* result = m_lastRun.result();
    m_pinAction->setEnabled(result != nullptr);
    m_loadAction->setEnabled(result != nullptr);
    if (result == nullptr) {
        m_baseline.clear();
        m_placeholder->explain([] { return tr("Each launch's time appears here after a run."); }, {m_runAction});
        return;
    }
    const auto& [bytes, upload, download] = result->transfers;
    m_summary->setText(tr("Build %1. Transfers of %2: %3 to the device, %4 back.")
                           .arg(timeText(static_cast<double>(m_lastRun.build()->nanoseconds)),
                                translated(formatBytes(bytes)), timeText(static_cast<double>(upload)),
                                timeText(static_cast<double>(download))));
    fillTable(*result);
    drawChart();
    m_placeholder->showContent();
}

QString TimingsPanel::trendText(std::size_t launch, const Timing& timing) const
{
    const Timing* baseline = findBaseline(m_baseline, launch, timing);
    return baseline != nullptr ? translated(describeTrend(timing, *baseline, m_lastRun.result()->agreement())) : "—";
}

void TimingsPanel::fillTable(const RunResult& result)
{
    for (std::size_t launch = 0; launch < result.timings.size(); ++launch) {
        const Timing& timing = result.timings[launch];
        const bool host = timing.clock == TimeSource::Host;
        const std::size_t repeats = timing.nanoseconds.size();
        const auto [items, bytes] = throughputOf(result, launch);
        const Table::Row row = {
            Table::cell(qs(timing.kernel)),
            timeCell(timing.median),
            Table::numberCell(timeText(timing.low) + " – " + timeText(timing.high), timing.high - timing.low),
            Table::cell(trendText(launch, timing)),
            Table::numberCell(qs(formatCount(repeats)), static_cast<double>(repeats)),
            Table::cell(host ? tr("host") : tr("device"), host ? themeIcon("data-warning") : QIcon()),
            Table::numberCell(qs(formatRate(items, "")), items),
            Table::numberCell(qs(formatRate(bytes, "B")), bytes),
            timeCell(timing.queued),
            timeCell(timing.submitted),
            timeCell(timing.minimum),
            timeCell(timing.maximum)};
        row[0]->setData(static_cast<qulonglong>(launch), Table::payloadRole);
        if (host)
            row[5]->setToolTip(tr("The device's timestamps are invalid, so this is the host's wait for the launch."));
        row[7]->setToolTip(tr("As if each of the launch's buffers were read or written once."));
        m_table->items().appendRow(row);
    }
    m_table->setColumnHidden(3, m_baseline.empty());
    m_table->fitColumns();
}

void TimingsPanel::drawChart()
{
    if (m_lastRun.result() == nullptr)
        return;
    const auto mode = static_cast<ChartMode>(m_mode->currentIndex());
    const std::vector<Timing>& timings = m_lastRun.result()->timings;
    m_charts->setCurrentIndex(mode == ChartMode::Distribution ? 1 : 0);
    QList<BarChart::Bar> bars;
    if (mode == ChartMode::Distribution) {
        const Timing& timing =
            timings.at(m_table->currentIndex().siblingAtColumn(0).data(Table::payloadRole).toULongLong());
        const TimeUnit unit = timeUnitFor(timing.median);
        m_distribution->display(asBuffer(timing, unit.nanoseconds), Query::Kind::Histogram,
                                qs(timing.kernel) + "," + translated(unit.pattern.with("")));
    } else {
        constexpr std::size_t mostBars = 40; // The table has all.
        for (const Timing& timing : std::span(timings).first(std::min(timings.size(), mostBars)))
            bars << BarChart::Bar{qs(timing.kernel), timing.median};
        m_bars->display(tr("Kernel"), bars);
    }
}

void TimingsPanel::openDetails(std::size_t bar)
{
    const RunResult* result = m_lastRun.result();
    if (result != nullptr && bar < result->timings.size())
        showSamples(result->timings[bar], this);
}

} // namespace cldeck
