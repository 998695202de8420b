#include "ui/workbench/results/compare_panel.h"

#include "core/project/field_text.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/verdict_controls.h"

#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {

namespace {

QToolButton* devicePicker(DeviceHub& devices)
{
    QToolButton* button = iconButton("view-filter", [] { return ComparePanel::tr("Devices to compare"); }, [] {});
    auto* menu = new QMenu(button);
    menu->setObjectName("comparedDevices");
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &devices] {
        menu->clear();
        for (const Device* device : devices.inventory().devices()) {
            QAction* action = menu->addAction(plainMenuText(qs(device->title())));
            action->setCheckable(true);
            action->setEnabled(device != devices.current()); // The current device is the reference.
            action->setChecked(!action->isEnabled() || devices.isCompared(device->identity()));
            QObject::connect(action, &QAction::toggled, &devices,
                             std::bind_front(&DeviceHub::setCompared, &devices, device->identity()));
        }
    });
    return button;
}

} // namespace

ComparePanel::ComparePanel(Bench bench)
    : m_bench(std::move(bench)),
      m_projectActions{m_bench.addProjectAction(
                           {"run.compare", Menu::Run, 2, [] { return tr("Compare Devices"); }, "view-split-left-right"},
                           [this] { start(true); }),
                       m_bench.addProjectAction(
                           {"run.explain", Menu::Run, 2, [] { return tr("Explain the Result"); }, "system-help"},
                           [this] { start(false); })},
      m_table(new Table(
          "trials", [] { return tr("Comparison"); },
          [] { return QStringList{tr("Variant"), tr("Expectations"), tr("Against the first")}; })),
      m_chart(new BarChart("trialChart"))
{
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(false);
    QHBoxLayout* bar = controlBar();
    bar->addWidget(actionButton(m_projectActions.front(), true));
    bar->addWidget(devicePicker(m_bench.shell.devices()));
    bar->addWidget(actionButton(m_projectActions.back(), true));
    bar->addStretch();
    m_tolerance = addToleranceField(*bar, "comparisonTolerance");
    auto* splitter = new QSplitter;
    splitter->addWidget(m_table);
    splitter->addWidget(m_chart);
    splitter->setSizes({1300, 700});
    m_placeholder = new Placeholder(splitter);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(bar);
    column->addWidget(m_placeholder, 1);
    setFocusProxy(m_table);
    connect(&m_bench.state, &ProjectState::opened, this, [this] { display({}); });
    onLanguage(this, [this] { rebuild(); });
    onTheme(this, [this] { rebuild(); });
}

void ComparePanel::start(bool acrossDevices)
{
    emit wanted();
    const auto tolerance = parseTolerance(m_tolerance->text().toStdString());
    if (!tolerance) {
        m_bench.foreground.abandon(tolerance.error());
        return;
    }
    const auto work = [this, acrossDevices](const workflows::TrialsRequest& given, const Supervision& supervision,
                                            const Task::Context& context) {
        workflows::TrialsRequest request = given;
        request.onUpdate = [&](const workflows::TrialsReport& sofar) {
            context.tell([this, sofar] { display(sofar); });
        };
        return (acrossDevices ? workflows::compareDevices : workflows::explainResult)(request, supervision);
    };
    // The other devices are chosen after the build, which may have waited for the first.
    m_bench.builder.build([this, work, tolerance = *tolerance](const workflows::ProjectInput& input) {
        const workflows::TrialsRequest request{input, m_bench.shell.devices().comparedWith(input.device), tolerance};
        m_bench.foreground.start(Message::tr("Comparing…"), std::bind_front(work, request),
                                 [this](const workflows::TrialsReport& report) {
                                     m_bench.shell.lastReport().keep(report);
                                     display(report);
                                 });
    });
}

void ComparePanel::display(workflows::TrialsReport report)
{
    m_report = std::move(report);
    rebuild();
}

void ComparePanel::rebuild()
{
    m_table->clearRows();
    if (m_report.trials.empty()) {
        m_placeholder->explain([] {
            return tr("Run the project on every device, or in several ways on one, and see what changes its result.");
        });
        return;
    }
    QList<BarChart::Bar> bars;
    for (const Trial& trial : m_report.trials) {
        const bool checked = trial.run && !trial.run->checks.empty();
        const Agreement met = checked ? trial.run->agreement() : Agreement::Unverified;
        const QString wording =
            std::array{tr("Met"), tr("Met"), tr("Not verified"), tr("Not met")}.at(static_cast<std::size_t>(met));
        m_table->items().appendRow(
            {Table::cell(translated(trial.title)), checked ? Table::cell(wording, iconFor(met)) : Table::cell("—"),
             trial.isReference ? Table::cell("—")
                               : Table::cell(translated(describeTrial(trial, m_report.preparation.project, "\n")),
                                             trial.run ? iconFor(trial.agreement()) : themeIcon("data-warning"))});
        if (trial.run && m_report.acrossDevices)
            bars << BarChart::Bar{translated(trial.title), totalOfMedians(trial.run->timings)};
    }
    m_table->fitColumns();
    m_chart->display(tr("Device"), bars);
    m_chart->setVisible(!bars.isEmpty());
    m_placeholder->showContent();
}

} // namespace cldeck
