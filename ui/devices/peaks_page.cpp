#include "ui/devices/peaks_page.h"

#include "core/devices/measure.h"
#include "core/workflows/peaks.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QToolButton>

namespace cldeck {

PeaksPage::PeaksPage(Shell& shell)
    : m_shell(shell), m_measure(shell.commands().add(
                          {"devices.peaks", Menu::Devices, 1, [] { return tr("Measure Peaks"); }, "speedometer"},
                          [this] { measure(); })),
      m_progress(new QProgressBar), m_stop(iconButton(
                                        "media-playback-stop", [] { return tr("Stop"); }, [this] { m_task.stop(); })),
      m_failure(new Banner("peaksFailure")),
      m_table(new Table(
          "peaks", [] { return tr("Peaks"); }, [] { return QStringList{tr("Peak"), tr("Value")}; })),
      m_rates(new BarChart("peakRates")), m_bandwidths(new BarChart("peakBandwidths"))
{
    m_table->setRootIsDecorated(false);
    m_progress->setObjectName("peaksProgress");
    setLiveName(m_progress, [] { return tr("Working"); });
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(m_table, 0, 0, 2, 1);
    grid->addWidget(m_rates, 0, 1);
    grid->addWidget(m_bandwidths, 1, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 5);
    m_placeholder = new Placeholder(content);
    QHBoxLayout* bar = controlBar();
    bar->addWidget(actionButton(m_measure, true));
    bar->addWidget(m_stop);
    bar->addWidget(m_progress, 1);
    bar->addStretch();
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(bar);
    column->addWidget(m_failure);
    column->addWidget(m_placeholder, 1);
    m_progress->hide();
    m_stop->hide();
}

void PeaksPage::display(const PlatformTree::Subject& subject)
{
    m_device = subject.isUsable() ? subject.device : std::nullopt;
    if (m_device && !m_peaks.contains(subject.key))
        m_peaks[subject.key] = loadPeaks(*m_device);
    rebuild();
}

void PeaksPage::measure()
{
    emit wanted();
    if (!m_device)
        return;
    const Device device = *m_device;
    m_measure->setEnabled(false);
    m_failure->clear();
    m_progress->setRange(0, static_cast<int>(peaksOf(device).size()));
    m_progress->setValue(0);
    m_progress->show();
    m_stop->show();
    const auto add = [this, key = device.identity()](Peak peak, const Result<double>& value) {
        m_peaks[key].insert_or_assign(peak, value);
        m_progress->setValue(m_progress->value() + 1);
        rebuild();
    };
    m_task.start(
        [device, add, timeout = m_shell.preferences().timeout()](const Task::Context& context) {
            const auto onPeak = [&](const PeakSpec& spec, const Result<double>& value) {
                context.tell(std::bind_front(add, spec.peak, value));
            };
            return workflows::measureDevice({device, onPeak}, {context.stop, timeout});
        },
        [this](const workflows::PeaksReport& report) {
            m_shell.lastReport().keep(report);
            m_measure->setEnabled(true);
            m_progress->hide();
            m_stop->hide();
            if (const Message text = joined(report.verdict.error, "\n", report.unsaved);
                !text.empty() && !report.verdict.stopped())
                m_failure->say(Banner::Tone::Error, live(text));
        });
}

void PeaksPage::rebuild()
{
    const Peaks peaks = m_device ? m_peaks[m_device->identity()] : Peaks();
    m_table->clearRows();
    std::map<PeakUnit, QList<BarChart::Bar>> bars;
    for (const auto& [peak, value] : peaks) {
        const PeakSpec& spec = peakSpecs().at(static_cast<std::size_t>(peak));
        const QString label = translated(spec.label);
        m_table->items().appendRow(
            {Table::cell(label), value ? Table::numberCell(translated(formatPeak(spec, *value)), *value)
                                       : Table::cell(translated(value.error().message), themeIcon("data-error"))});
        // Local memory is so much faster that its bar would dwarf the others.
        if (value && peak != Peak::LocalBandwidth)
            bars[spec.unit] << BarChart::Bar{label, *value, translated(formatPeak(spec, *value))};
    }
    m_table->fitColumns();
    m_rates->displayValues(tr("Arithmetic"), tr("Billion operations/s"), bars[PeakUnit::Operations]);
    m_bandwidths->displayValues(tr("Memory"), translated(Message::tr("%1 GB/s").with("")).trimmed(),
                                bars[PeakUnit::Bandwidth]);
    if (!peaks.empty())
        m_placeholder->showContent();
    else if (m_device)
        m_placeholder->explain([] { return tr("Measure the most that this device can do. It takes a few seconds."); },
                               {m_measure});
    else
        m_placeholder->explain([] { return tr("Choose a device of this machine."); });
}

} // namespace cldeck
