#include "ui/workbench/tuning/sweep_panel.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/workflows/sweep.h"
#include "ui/widgets/charts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {

SweepPanel::SweepPanel(Bench bench)
    : m_bench(std::move(bench)),
      m_start(m_bench.addProjectAction(
          {"run.sweep", Menu::Tune, 1, [] { return tr("Sweep Sizes"); }, "office-chart-line"}, [this] { start(); })),
      m_parameter(new QComboBox), m_values(new QLineEdit), m_everywhere(new QCheckBox), m_measure(new QComboBox),
      m_chart(new QChartView),
      m_table(new Table(
          "sweepPoints", [] { return tr("Sweep"); },
          [] { return QStringList{tr("Size"), tr("Median"), tr("Bytes/s"), tr("Kernel"), tr("Device")}; }))
{
    m_parameter->setObjectName("sweptParameter");
    m_parameter->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_values->setObjectName("sweptValues");
    m_values->setPlaceholderText("256, 512, 1000 / 256..4096");
    m_everywhere->setObjectName("sweepEverywhere");
    m_measure->setObjectName("sweepMeasure");
    m_chart->setObjectName("sweepChart");
    setLiveName(m_parameter, [] { return tr("Parameter"); });
    setLiveName(m_values, [] { return tr("Values"); });
    setLiveName(m_chart, [] { return tr("Sweep"); });
    setLiveChoices(
        m_measure, [] { return tr("Chart"); }, [] { return QStringList{tr("Time"), tr("Items/s"), tr("Bytes/s")}; });
    prepareChart(*m_chart);
    m_table->setRootIsDecorated(false);

    QHBoxLayout* bar = controlBar();
    bar->addWidget(actionButton(m_start, true));
    bar->addWidget(m_parameter);
    bar->addWidget(m_values, 1);
    bar->addWidget(m_everywhere);
    bar->addWidget(m_measure);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_chart);
    splitter->addWidget(m_table);
    splitter->setSizes({1250, 750});
    m_placeholder = new Placeholder(splitter);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(bar);
    column->addWidget(m_placeholder, 1);
    setFocusProxy(m_values);

    connect(m_values, &QLineEdit::returnPressed, m_start, &QAction::trigger);
    connect(m_parameter, &QComboBox::currentTextChanged, this, &SweepPanel::suggestValues);
    connect(m_measure, &QComboBox::currentIndexChanged, this, &SweepPanel::drawChart);
    connect(&m_bench.state, &ProjectState::restructured, this, &SweepPanel::offerParameters);
    connect(&m_bench.state, &ProjectState::opened, this, [this] {
        m_points.clear();
        m_parameter->clear();
        m_values->clear();
        offerParameters();
        rebuild();
    });
    onLanguage(this, [this] {
        m_everywhere->setText(tr("On all compared devices"));
        rebuild();
    });
    onTheme(this, [this] { drawChart(); });
}

void SweepPanel::offerParameters()
{
    QStringList names;
    for (const Setting& setting : m_bench.state.project().settings)
        names << qs(setting.name);
    const QString chosen = m_parameter->currentText();
    {
        const QSignalBlocker keepValues(m_parameter);
        m_parameter->clear();
        m_parameter->addItems(names);
        m_parameter->setCurrentIndex(static_cast<int>(std::max<qsizetype>(names.indexOf(chosen), 0)));
    }
    if (m_parameter->currentText() != chosen)
        suggestValues();
}

/// Suggests a range based on the project's own value, whose multiples are the likeliest to be legal.
void SweepPanel::suggestValues()
{
    const Setting* setting = findNamed(m_bench.state.project().settings, m_parameter->currentText().toStdString());
    const qint64 value = setting != nullptr ? parseWhole<std::uint32_t>(setting->value).value_or(0) : 0;
    m_values->setText(value == 0 ? QString()
                                 : QString("%1..%2").arg(value % 65536 == 0 ? value / 16 : value).arg(value * 4));
}

void SweepPanel::start()
{
    emit wanted();
    m_swept = m_parameter->currentText();
    m_points.clear();
    rebuild();
    const std::string name = m_swept.toStdString();
    const auto values = name.empty()
                            ? badInput(Message::tr("A sweep needs a parameter, such as N, that the sizes depend on."))
                            : at(name, parseSweepValues(m_values->text().toStdString()));
    if (!values) {
        m_bench.foreground.abandon(values.error());
        return;
    }
    const DeviceHub& devices = m_bench.shell.devices();
    const auto others = m_everywhere->isChecked() && devices.current() != nullptr
                            ? devices.comparedWith(*devices.current())
                            : std::vector<Device>();
    m_bench.perform(
        Message::tr("Timing…"),
        [this, others, sweep = Sweep{name, *values}](const workflows::ProjectInput& input,
                                                     const Supervision& supervision, const Task::Context& context) {
            const auto add = [&](const SweepPoint& point) {
                context.tell([this, point] {
                    m_points.push_back(point);
                    rebuild();
                });
            };
            return workflows::sweepProject({input, sweep, others, add}, supervision);
        },
        [](const workflows::SweepReport&) {});
}

void SweepPanel::rebuild()
{
    m_table->clearRows();
    if (m_points.empty()) {
        m_placeholder->explain([] { return tr("See how time and throughput change with the size of the problem."); });
        return;
    }
    for (const SweepPoint& point : m_points) {
        const auto size = [&point] {
            return Table::numberCell(QString::number(point.value), static_cast<double>(point.value));
        };
        if (!point.run)
            m_table->items().appendRow(
                {size(), Table::cell(translated(point.run.error().message).simplified(), themeIcon("data-error")),
                 Table::cell({}), Table::cell({}), Table::cell(qs(point.device))});
        for (std::size_t launch = 0; point.run && launch < point.run->timings.size(); ++launch) {
            const Timing& timing = point.run->timings[launch];
            const double bytes = throughputOf(*point.run, launch).bytes;
            m_table->items().appendRow(
                {size(), Table::numberCell(translated(formatDuration(timing.median)), timing.median),
                 Table::numberCell(translated(formatBytes(static_cast<std::uint64_t>(std::min(bytes, 1e18)))), bytes),
                 Table::cell(qs(timing.kernel)), Table::cell(qs(point.device))});
        }
    }
    m_table->fitColumns();
    m_table->setColumnWidth(1, std::min(m_table->columnWidth(1), characterWidth(*this) * 24));
    drawChart();
    m_placeholder->showContent();
}

void SweepPanel::drawChart()
{
    QList<PlotLine> lines;
    std::map<std::pair<std::string, std::size_t>, qsizetype> places;
    const int measure = m_measure->currentIndex();
    for (const SweepPoint& point : m_points) {
        for (std::size_t launch = 0; point.run && launch < point.run->timings.size(); ++launch) {
            const Timing& timing = point.run->timings[launch];
            const auto [place, isNew] = places.try_emplace({point.device, launch}, lines.size());
            if (isNew)
                lines << PlotLine{qs(timing.kernel) + (m_points.front().device != m_points.back().device
                                                           ? ", " + qs(abbreviated(point.device, 16))
                                                           : "")};
            const Throughput rate = throughputOf(*point.run, launch);
            lines[place->second].points << QPointF(static_cast<double>(point.value), measure == 0 ? timing.median / 1e6
                                                                                     : measure == 1 ? rate.items
                                                                                                    : rate.bytes / 1e9);
        }
    }
    plotLogarithmically(*m_chart->chart(), lines, m_swept,
                        measure == 0   ? translated(Message::tr("%1 ms").with("")).trimmed()
                        : measure == 1 ? tr("Items/s")
                                       : tr("GB/s"));
}

} // namespace cldeck
