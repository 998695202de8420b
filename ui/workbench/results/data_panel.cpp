#include "ui/workbench/results/data_panel.h"

#include "core/base/lookup.h"
#include "core/base/units.h"
#include "core/project/sizes.h"
#include "ui/viewers/buffer_viewer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/output_dialog.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QStandardItemModel>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {
namespace {

const Check* checkOf(const RunResult& result, const std::string& variable)
{
    const auto found = std::ranges::find(result.checks, variable, &Check::variable);
    return found != result.checks.end() ? &*found : nullptr;
}

/// The local size of the last launch that takes the buffer.
Sizes groupThatWrote(const RunPlan& plan, std::uint64_t buffer)
{
    Sizes group;
    for (const LaunchPlan& launch : plan.launches) {
        if (std::ranges::any_of(launch.arguments, [buffer](const ArgumentPlan& a) {
                return a.kind == ArgumentPlan::Kind::Buffer && a.number == buffer;
            }))
            group = launch.local;
    }
    return group;
}

} // namespace

DataPanel::DataPanel(LastRun& lastRun, ActionRegistry& actions)
    : m_lastRun(lastRun), m_runAction(actions.get("run.run")),
      m_saveAction(
          actions.add({"file.saveData", Menu::File, 2, [] { return tr("Save Variable As…"); }, "document-export"},
                      [this] { save(); })),
      m_variable(new QComboBox), m_moment(new QComboBox), m_verdict(plainLabel()),
      m_viewer(new BufferViewer(std::bind_front(&ResultData::resolveType, &lastRun.data()))),
      m_placeholder(new Placeholder(m_viewer))
{
    m_variable->setObjectName("dataVariable");
    m_variable->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setLiveName(m_variable, [] { return tr("Variable"); });
    m_verdict->setObjectName("dataVerdict");
    m_verdict->setWordWrap(true);
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QAction* pin =
        actions.add({"run.pinData", Menu::Run, 2, [] { return tr("Expect These Contents from Now On"); }, "window-pin"},
                    [this] { m_lastRun.data().pin(currentBuffer()); });
    connect(m_saveAction, &QAction::enabledChanged, pin, &QAction::setEnabled);
    QAction* writer = actions.add(
        {"debug.whoWrote", Menu::Debug, 4, [] { return tr("Who Wrote This?"); }, "debug-run-cursor"}, [this] {
            emit writerWanted(m_variable->currentData().toString().toStdString(),
                              m_viewer->currentOffset().value_or(0));
        });
    connect(m_saveAction, &QAction::enabledChanged, writer, &QAction::setEnabled);
    m_viewer->addElementAction(writer);
    m_viewer->tools().addWidget(m_variable);
    m_moment->setObjectName("dataMoment");
    setLiveChoices(
        m_moment, [] { return tr("Contents"); },
        [] {
            return QStringList{tr("After"), tr("Before"), tr("Expected"), tr("After | before"), tr("After | expected")};
        });
    connect(m_moment, &QComboBox::activated, this, &DataPanel::display);
    m_viewer->tools().addWidget(m_moment);
    for (QAction* action : {m_saveAction, pin, writer}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        m_viewer->tools().addWidget(button);
    }
    m_viewer->tools().addWidget(m_verdict, 1);
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_viewer);
    connect(m_variable, &QComboBox::activated, this, [this] { select(m_variable->currentData().toString()); });
    connect(&lastRun, &LastRun::resultChanged, this, &DataPanel::listVariables);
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
    const RunResult* result = m_lastRun.result();
    m_saveAction->setEnabled(false);
    if (result == nullptr) {
        m_chosen.clear();
        m_viewer->rewind();
        m_placeholder->explain([] { return tr("The buffers appear here after a run."); }, {m_runAction});
        return;
    }
    if (std::ranges::all_of(result->plan.buffers, [](const BufferPlan& buffer) { return buffer.size() == 0; })) {
        m_placeholder->explain([] { return tr("This run has no buffers."); });
        return;
    }
    // Show what is wrong; else what the user chose; else what was checked; else the last output.
    std::tuple<bool, bool, bool, std::uint64_t> best;
    for (std::uint64_t index = 0; index < result->plan.buffers.size(); ++index) {
        const BufferPlan& buffer = result->plan.buffers[index];
        if (buffer.size() == 0)
            continue;
        const Check* check = checkOf(*result, buffer.name);
        const QIcon icon =
            check != nullptr ? themeIcon(check->ok() ? "data-success" : "data-error") : themeIcon("code-variable");
        m_variable->addItem(
            icon, QString("%1  %2[%3]").arg(qs(buffer.name), qs(buffer.layout.name), qs(formatCount(buffer.count))),
            qs(buffer.name));
        const std::tuple interest(check != nullptr && !check->ok(), qs(buffer.name) == m_chosen, check != nullptr,
                                  holds(result->changed, index) ? index + 1 : 0);
        if (interest > best) {
            best = interest;
            m_variable->setCurrentIndex(m_variable->count() - 1);
        }
    }
    m_saveAction->setEnabled(true);
    m_placeholder->showContent();
    display();
}

std::uint64_t DataPanel::currentBuffer() const
{
    return findBuffer(m_lastRun.result()->plan, m_variable->currentData().toString().toStdString()).value_or(0);
}

void DataPanel::display()
{
    const RunResult& result = *m_lastRun.result();
    const std::uint64_t index = currentBuffer();
    const BufferPlan& buffer = result.plan.buffers.at(index);
    const Check* check = checkOf(result, buffer.name);
    // The first three rows are After, Before and Expected. The last two put Before and Expected beside After.
    for (const int row : {2, 4}) {
        qobject_cast<QStandardItemModel*>(m_moment->model())->item(row)->setEnabled(check != nullptr);
        if (check == nullptr && m_moment->currentIndex() == row)
            m_moment->setCurrentIndex(0);
    }
    const int row = m_moment->currentIndex();
    const Moment moment = row < 3 ? static_cast<Moment>(row) : Moment::After;
    BufferViewer::Content content{m_lastRun.data().contents(index, moment), buffer.layout, buffer.shape,
                                  groupThatWrote(result.plan, index)};
    if (row >= 3) {
        content.beside = m_lastRun.data().contents(index, static_cast<Moment>(row - 2));
        content.captions = {m_moment->itemText(0), m_moment->itemText(row - 2)};
    }
    content.hasMismatches = moment == Moment::After && check != nullptr && !check->ok();
    content.isPicture =
        buffer.memory.kind == MemoryKind::Image ||
        ((buffer.layout.name == "uchar4" || buffer.layout.name == "ushort4") && buffer.shape.size() > 1);
    m_viewer->display(content);
    if (content.hasMismatches)
        m_viewer->select(check->comparison.firstIndex.value_or(0));
    describe();
}

void DataPanel::describe()
{
    const RunResult* result = m_lastRun.result();
    if (result == nullptr || m_variable->currentIndex() < 0)
        return;
    const std::uint64_t index = currentBuffer();
    if (const Check* check = checkOf(*result, result->plan.buffers.at(index).name)) {
        m_verdict->setText(translated(describeCheck(*check)));
        const Role matching = check->vacuous ? Role::Muted : Role::Success;
        tint(m_verdict, check->ok() ? matching : Role::Error);
    } else {
        m_verdict->setText(holds(result->changed, index) ? tr("Changed by the run.") : tr("Not changed by the run."));
        tint(m_verdict, Role::Muted);
    }
    m_verdict->setToolTip(plainTip(m_verdict->text()));
}

void DataPanel::save()
{
    const QString name = m_variable->currentData().toString();
    const QString file =
        askForOutput(this, {tr("Save Variable"), name + ".npy", tr("Data files (*.npy *.csv *.png *.bin)")});
    // A run may have finished while the dialog was open.
    if (!file.isEmpty() && m_lastRun.result() != nullptr && select(name))
        m_lastRun.data().save(currentBuffer(), file.toStdString());
}

} // namespace cldeck
