#include "ui/workbench/data_panel.h"

#include "core/base/lookup.h"
#include "ui/viewers/buffer_viewer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {
namespace {

const Check* checkOf(const RunResult& result, const std::string& variable)
{
    const auto found = std::ranges::find(result.checks, variable, &Check::variable);
    return found != result.checks.end() ? &*found : nullptr;
}

} // namespace

DataPanel::DataPanel(Runner& runner, ActionRegistry& actions)
    : m_runner(runner), m_runAction(actions.get("run.run")),
      m_saveAction(
          actions.add({"file.saveData", Menu::File, 2, [] { return tr("Save Variable As…"); }, "document-export"},
                      [this] { save(); })),
      m_variable(new QComboBox), m_verdict(plainLabel()), m_viewer(new BufferViewer),
      m_placeholder(new Placeholder(m_viewer))
{
    m_variable->setObjectName("dataVariable");
    m_variable->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setLiveName(m_variable, [] { return tr("Variable"); });
    m_verdict->setObjectName("dataVerdict");
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* saveButton = new QToolButton;
    saveButton->setDefaultAction(m_saveAction);
    saveButton->setAutoRaise(true);
    m_viewer->tools().addWidget(m_variable);
    m_viewer->tools().addWidget(saveButton);
    m_viewer->tools().addWidget(m_verdict, 1);
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_viewer);
    connect(m_variable, &QComboBox::activated, this, [this] { select(m_variable->currentData().toString()); });
    connect(&runner, &Runner::resultChanged, this, &DataPanel::listVariables);
    listVariables();
    onLanguage(this, [this] { describe(); });
    onTheme(this, [this] { describe(); });
}

bool DataPanel::select(const QString& name)
{
    const int index = m_variable->findData(name);
    if (index < 0)
        return false;
    m_chosen = name;
    m_variable->setCurrentIndex(index);
    display();
    return true;
}

void DataPanel::listVariables()
{
    m_variable->clear();
    const RunResult* result = m_runner.result();
    m_saveAction->setEnabled(result != nullptr && !result->plan.buffers.empty());
    if (result == nullptr) {
        m_chosen.clear();
        m_placeholder->explain([] { return tr("The buffers appear here after a run."); }, {m_runAction});
        return;
    }
    if (result->plan.buffers.empty()) {
        m_placeholder->explain([] { return tr("This run has no buffers."); });
        return;
    }
    // Show what is wrong; else what the user chose; else what was checked; else the last output.
    std::tuple<bool, bool, bool, std::uint64_t> best;
    for (const BufferPlan& buffer : result->plan.buffers) {
        const auto index = static_cast<std::uint64_t>(m_variable->count());
        const Check* check = checkOf(*result, buffer.name);
        const QIcon icon =
            check != nullptr ? themeIcon(check->ok() ? "data-success" : "data-error") : themeIcon("code-variable");
        m_variable->addItem(icon, QString("%1  %2[%3]").arg(qs(buffer.name), qs(buffer.layout.name)).arg(buffer.count),
                            qs(buffer.name));
        const std::tuple interest(check != nullptr && !check->ok(), qs(buffer.name) == m_chosen, check != nullptr,
                                  holds(result->changed, index) ? index + 1 : 0);
        if (interest > best) {
            best = interest;
            m_variable->setCurrentIndex(static_cast<int>(index));
        }
    }
    m_placeholder->showContent();
    display();
}

void DataPanel::display()
{
    const auto index = static_cast<std::uint64_t>(m_variable->currentIndex());
    const BufferPlan& buffer = m_runner.result()->plan.buffers.at(index);
    const Check* check = checkOf(*m_runner.result(), buffer.name);
    m_viewer->display(m_runner.contents(index), buffer.layout, buffer.shape.size() > 1 ? buffer.shape.front() : 0,
                      check != nullptr ? check->comparison.firstIndex : std::nullopt);
    describe();
}

void DataPanel::describe()
{
    const RunResult* result = m_runner.result();
    if (result == nullptr || m_variable->currentIndex() < 0)
        return;
    const auto index = static_cast<std::uint64_t>(m_variable->currentIndex());
    if (const Check* check = checkOf(*result, result->plan.buffers.at(index).name)) {
        m_verdict->setText(translated(describeCheck(*check)));
        tint(m_verdict, check->ok() ? Role::Success : Role::Error);
    } else {
        m_verdict->setText(holds(result->changed, index) ? tr("Changed by the run.") : tr("Not changed by the run."));
        tint(m_verdict, Role::Muted);
    }
    m_verdict->setToolTip(plainTip(m_verdict->text()));
}

void DataPanel::save()
{
    const QString name = m_variable->currentData().toString();
    const QString file = QFileDialog::getSaveFileName(this, tr("Save Variable"), name + ".npy",
                                                      tr("Data files (*.npy *.csv *.png *.bin)"));
    // A run may have finished while the dialog was open.
    if (const int index = m_variable->findData(name); !file.isEmpty() && index >= 0)
        m_runner.saveContents(static_cast<std::uint64_t>(index), file.toStdString());
}

} // namespace cldeck
