#include "ui/workbench/debug/debugger_panel.h"

#include "core/base/digest.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/kernel_debug/geometry.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"
#include "ui/workbench/session/launch_choice.h"

#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {
namespace {

/// Returns the expression for a member, an element or a pointee that is shown below its owner.
QString pathOf(const QString& owner, const QString& part)
{
    if (owner.isEmpty())
        return part;
    const bool plain =
        std::ranges::all_of(owner.toStdString(), [](char c) { return isWordCharacter(c) || contains(".[]", {&c, 1}); });
    const QString whole = plain ? owner : "(" + owner + ")";
    return part == "*" ? whole + "[0]" : part.startsWith('[') ? whole + part : whole + "." + part;
}

QString watchesKey(const ProjectState& state)
{
    return "watches/" + qs(digestOf(state.project().mainFile().string()));
}

} // namespace

DebuggerPanel::DebuggerPanel(Bench bench, DebugSession& session)
    : m_bench(std::move(bench)), m_session(session), m_launch(new LaunchChoice("debugLaunch", m_bench.state)),
      m_engine(new QComboBox), m_item(new QLineEdit), m_news(plainLabel()), m_caveats(plainLabel()),
      m_stack(new QComboBox), m_values(new Table(
                                  "debugValues", [] { return tr("Variables and watches"); },
                                  [] { return QStringList{tr("Name"), tr("Value"), tr("Type")}; })),
      m_watch(new QLineEdit)
{
    m_item->setObjectName("debugItem");
    m_news->setObjectName("debugNews");
    m_caveats->setObjectName("debugCaveats");
    for (QLabel* label : {m_news, m_caveats}) {
        label->setWordWrap(true);
        label->setContentsMargins(8, 2, 8, 6);
    }
    m_engine->setObjectName("debugEngine");
    setLiveChoices(
        m_engine, [] { return tr("Engine"); },
        [] { return QStringList{tr("Automatic"), tr("Device"), tr("Simulator")}; });
    connect(m_engine, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_session.chooseEngine(index > 0 ? std::optional(index == 1 ? Engine::Device : Engine::Simulator)
                                         : std::nullopt);
    });
    m_stack->setObjectName("debugStack");
    m_stack->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_watch->setObjectName("debugWatch");
    setLiveName(m_item, [] { return tr("Work-item"); });
    setLiveName(m_stack, [] { return tr("Call stack"); });
    setLiveName(m_watch, [] { return tr("Add a watch"); });

    QHBoxLayout* buttons = controlBar();
    for (QAction* action : addActions())
        buttons->addWidget(actionButton(action));
    for (QAction* action : addDeviceActions())
        buttons->addWidget(actionButton(action));
    buttons->addStretch(1);
    QHBoxLayout* subject = controlBar();
    subject->addWidget(m_launch, 1);
    subject->addWidget(liveLabel([] { return tr("Engine"); }));
    subject->addWidget(m_engine);
    QHBoxLayout* choice = controlBar();
    choice->addWidget(liveLabel([] { return tr("Work-item"); }));
    choice->addWidget(m_item, 1);
    QHBoxLayout* stack = controlBar();
    stack->addWidget(liveLabel([] { return tr("Call stack"); }));
    stack->addWidget(m_stack, 1);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(buttons);
    column->addLayout(subject);
    column->addLayout(choice);
    column->addLayout(stack);
    column->addWidget(m_news);
    column->addWidget(m_caveats);
    column->addWidget(m_values, 1);
    column->addWidget(m_watch);
    addBreakpointActions();
    addValueActions();

    connect(m_item, &QLineEdit::returnPressed, this, [this] {
        m_session.isHalted() ? m_session.select(m_item->text().toStdString())
                             : m_bench.shell.commands().get("debug.go")->trigger();
    });
    connect(m_stack, &QComboBox::activated, this,
            [this](int frame) { m_session.selectFrame(static_cast<std::uint32_t>(frame)); });
    connect(m_watch, &QLineEdit::returnPressed, this, [this] {
        if (const std::string text = m_watch->text().trimmed().toStdString(); !text.empty() && !holds(m_watches, text))
            m_watches.push_back(text);
        m_watch->clear();
        keepWatches();
    });
    connect(&m_bench.state, &ProjectState::opened, this, [this] {
        m_item->clear();
        const QStringList stored = m_bench.shell.preferences().state(watchesKey(m_bench.state)).toStringList();
        m_watches.clear();
        std::ranges::transform(stored, std::back_inserter(m_watches), &QString::toStdString);
        askForValues();
    });
    connect(&session, &DebugSession::stateChanged, this, [this] {
        if (m_session.isBusy() && !m_texts.isEmpty())
            m_earlierTexts = std::exchange(m_texts, {});
        refresh();
    });
    onLanguage(this, [this] { refresh(); });
    onTheme(this, [this] { refresh(); });
}

void DebuggerPanel::addValueActions()
{
    const auto pathAt = [](const QModelIndex& index) {
        return index.siblingAtColumn(0).data(Table::payloadRole).toString();
    };
    auto* survey = new QAction(this);
    auto* origin = new QAction(this);
    origin->setObjectName("debugAssignment");
    connect(origin, &QAction::triggered, this,
            [=, this] { m_session.findAssignment(pathAt(m_values->currentIndex()).toStdString()); });
    m_backSteps << origin;
    auto* remove = new QAction(this);
    remove->setShortcut(QKeySequence::Delete);
    remove->setShortcutContext(Qt::WidgetShortcut);
    m_values->addActions({survey, origin, remove});
    m_values->setExpandsOnDoubleClick(false);
    connect(survey, &QAction::triggered, this, [=, this] { emit surveyWanted(pathAt(m_values->currentIndex())); });
    connect(remove, &QAction::triggered, this, [=, this] {
        std::erase(m_watches, pathAt(m_values->currentIndex()).toStdString());
        keepWatches();
    });
    connect(m_values, &Table::activated, survey, &QAction::trigger);
    connect(m_values, &Table::expanded, this,
            [=, this](const QModelIndex& index) { m_expanded.insert(pathAt(index)); });
    connect(m_values, &Table::collapsed, this,
            [=, this](const QModelIndex& index) { m_expanded.remove(pathAt(index)); });
    onLanguage(this, [=] {
        survey->setText(tr("Show for the Whole Work-Group"));
        origin->setText(tr("Go to the Line That Assigned It"));
        remove->setText(tr("Remove Watch"));
    });
}

void DebuggerPanel::refresh()
{
    const DebugState& state = m_session.state();
    for (QAction* action : m_steps)
        action->setEnabled(m_bench.state.isOpen() && !m_session.isBusy());
    for (QAction* action : m_backSteps)
        action->setEnabled(m_session.isHalted() && m_session.engine() == Engine::Device);
    m_compare->setEnabled(m_steps.front()->isEnabled());
    m_engine->setEnabled(!m_session.isActive());
    m_stop->setEnabled(m_session.isActive());
    m_item->setPlaceholderText(tr("the first"));
    m_watch->setPlaceholderText(tr("Add a watch, such as %1").arg("a[i + 1]"));
    QString news =
        !state.news.empty() ? translated(state.news)
        : m_session.isBusy()
            ? tr("Starting the debugger…")
            : tr("Click in the margin or press F9 for a breakpoint. F5 starts. The device engine can also step backwards.");
    if (m_session.isHalted() && m_session.isStale())
        news += " " + tr("The source has been edited since the start, so lines may be off.");
    if (m_session.isHalted() && m_session.engine() == Engine::Device && m_engine->currentIndex() != 1)
        news += " " + tr("These are the device's values.");
    m_news->setText(news);
    m_caveats->setText(translated(state.caveats));
    m_caveats->setVisible(!state.caveats.empty());
    tint(m_caveats, Role::Warning);
    tint(m_news, state.isFault ? Role::Error : state.halt ? Role::Text : Role::Muted);
    if (m_session.isBusy())
        return;
    m_stack->clear();
    for (std::size_t frame = 0; state.halt && frame < state.frames.size(); ++frame)
        m_stack->addItem(
            QString("%1, %2:%3")
                .arg(qs(state.halt->frames[frame].function), qs(fs::path(state.frames[frame].file).filename()))
                .arg(state.frames[frame].line));
    m_stack->setCurrentIndex(static_cast<int>(m_session.frame()));
    m_stack->setEnabled(state.halt.has_value());
    if (state.halt)
        m_item->setText(qs(formatItem(state.halt->item)));
    askForValues();
}

void DebuggerPanel::keepWatches()
{
    QStringList texts;
    for (const std::string& watch : m_watches)
        texts << qs(watch);
    m_bench.shell.preferences().setState(watchesKey(m_bench.state), texts);
    askForValues();
}

void DebuggerPanel::askForValues()
{
    if (!m_session.isActive()) {
        m_shown = {};
        m_earlierTexts.clear();
        for (const std::string& watch : m_watches)
            m_shown.expressions.push_back({watch});
        fill();
    }
    m_session.ask<sim::Values>(sim::Evaluate{m_session.frame(), true, m_watches},
                               [this](const Result<sim::Values>& values) {
                                   m_shown = values.value_or(sim::Values());
                                   fill();
                               });
}

void DebuggerPanel::fill()
{
    const int scrolled = m_values->verticalScrollBar()->value();
    m_values->clearRows();
    QStandardItem& root = *m_values->items().invisibleRootItem();
    addRows(root, m_shown.expressions, {});
    for (int row = 0; row < root.rowCount(); ++row)
        root.child(row)->setIcon(themeIcon("view-visible"));
    addRows(root, m_shown.locals, {});
    m_values->fitColumns();
    m_values->setColumnWidth(0, std::min(m_values->columnWidth(0), width() * 2 / 5));
    m_values->setColumnWidth(1, std::min(m_values->columnWidth(1), width() * 2 / 5));
    m_values->verticalScrollBar()->setValue(scrolled);
}

void DebuggerPanel::addRows(QStandardItem& parent, const std::vector<sim::Shown>& values, const QString& owner)
{
    for (const sim::Shown& value : values) {
        const QString path = pathOf(owner, qs(value.name));
        const QString text = m_texts[path] = translated(value.text);
        const Table::Row row = {Table::cell(qs(value.name)), Table::cell(text), Table::cell(qs(value.type))};
        row[0]->setData(path, Table::payloadRole);
        row[2]->setForeground(colour(Role::Muted));
        if (value.failed) {
            row[1]->setForeground(colour(Role::Muted));
        } else if (m_earlierTexts.value(path, text) != text) {
            QFont changed = font();
            changed.setBold(true);
            row[1]->setFont(changed);
            row[1]->setForeground(colour(Role::Accent));
        }
        parent.appendRow(row);
        addRows(*row[0], value.parts, path);
        if (m_expanded.contains(path))
            m_values->expand(qobject_cast<QSortFilterProxyModel*>(m_values->model())->mapFromSource(row[0]->index()));
    }
}

} // namespace cldeck
