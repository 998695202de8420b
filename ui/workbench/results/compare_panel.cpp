#include "ui/workbench/results/compare_panel.h"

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

QToolButton* devicePicker(Runner& runner, const DeviceHub& devices)
{
    QToolButton* button = iconButton("view-filter", [] { return ComparePanel::tr("Devices to compare"); }, [] {});
    auto* menu = new QMenu(button);
    menu->setObjectName("comparedDevices");
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &runner, &devices] {
        menu->clear();
        for (const Device* device : devices.inventory().devices()) {
            QAction* action = menu->addAction(plainMenuText(qs(device->title())));
            action->setCheckable(true);
            action->setEnabled(device != devices.current()); // It is the reference.
            action->setChecked(!action->isEnabled() || runner.isCompared(device->identity()));
            QObject::connect(action, &QAction::toggled, &runner,
                             std::bind_front(&Runner::setCompared, &runner, device->identity()));
        }
    });
    return button;
}

} // namespace

ComparePanel::ComparePanel(Runner& runner, const DeviceHub& devices, const ActionRegistry& actions)
    : m_runner(runner), m_starters{actions.get("run.compare"), actions.get("run.explain")},
      m_table(new Table(
          "trials", [] { return tr("Comparison"); },
          [] { return QStringList{tr("Variant"), tr("Expectations"), tr("Against the first")}; })),
      m_chart(new BarChart("trialChart"))
{
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(false);
    QHBoxLayout* bar = controlBar();
    bar->addWidget(actionButton(m_starters.front(), true));
    bar->addWidget(devicePicker(runner, devices));
    bar->addWidget(actionButton(m_starters.back(), true));
    bar->addStretch();
    QLineEdit* tolerance = addToleranceField(*bar, "comparisonTolerance");
    connect(tolerance, &QLineEdit::textChanged, &runner,
            [&runner](const QString& text) { runner.setTolerance(text.toStdString()); });
    auto* splitter = new QSplitter;
    splitter->addWidget(m_table);
    splitter->addWidget(m_chart);
    splitter->setSizes({1300, 700});
    m_placeholder = new Placeholder(splitter);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(bar);
    column->addWidget(m_placeholder, 1);
    setFocusProxy(m_table);
    connect(&runner, &Runner::trialsChanged, this, &ComparePanel::rebuild);
    onLanguage(this, [this] { rebuild(); });
    onTheme(this, [this] { rebuild(); });
}

void ComparePanel::rebuild()
{
    m_table->clearRows();
    const Runner::Trials& trials = m_runner.trials();
    if (trials.all.empty()) {
        m_placeholder->explain([] {
            return tr("Run the project on every device, or in several ways on one, and see what changes its result.");
        });
        return;
    }
    QList<BarChart::Bar> bars;
    for (const Trial& trial : trials.all) {
        const bool checked = trial.run && !trial.run->checks.empty();
        const Agreement met = checked ? trial.run->agreement() : Agreement::Unverified;
        const QString wording =
            std::array{tr("Met"), tr("Met"), tr("Not verified"), tr("Not met")}.at(static_cast<std::size_t>(met));
        m_table->items().appendRow(
            {Table::cell(translated(trial.title)), checked ? Table::cell(wording, iconFor(met)) : Table::cell("—"),
             trial.isReference ? Table::cell("—")
                               : Table::cell(translated(describeTrial(trial, trials.project, "\n")),
                                             trial.run ? iconFor(trial.agreement()) : themeIcon("data-warning"))});
        if (trial.run && trials.acrossDevices)
            bars << BarChart::Bar{translated(trial.title), totalOfMedians(trial.run->timings)};
    }
    m_table->fitColumns();
    m_chart->display(tr("Device"), bars);
    m_chart->setVisible(!bars.isEmpty());
    m_placeholder->showContent();
}

} // namespace cldeck
