#include "ui/workbench/debug/group_panel.h"

#include "core/base/strings.h"
#include "core/kernel_debug/geometry.h"
#include "ui/viewers/buffer_viewer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
#include <QSplitter>
#include <QVBoxLayout>

namespace cldeck {
namespace {

QString whereabouts(const sim::Row& row, const std::vector<Location>& places)
{
    const int line = row.site < places.size() ? places[row.site].line : 0;
    if (row.state == sim::Halt::State::Finished)
        return GroupPanel::tr("finished");
    return (row.state == sim::Halt::State::AtBarrier ? GroupPanel::tr("barrier, line %1") : GroupPanel::tr("line %1"))
        .arg(line);
}

} // namespace

GroupPanel::GroupPanel(Bench bench, DebugSession& session)
    : m_bench(std::move(bench)), m_session(session), m_expression(new QLineEdit),
      m_table(new Table(
          "groupValues", [] { return tr("Work-group"); },
          [] { return QStringList{tr("Work-item"), tr("Value"), tr("Location")}; })),
      m_region(new QComboBox), m_viewer(new BufferViewer(builtinTypesOnly))
{
    m_expression->setObjectName("groupExpression");
    m_region->setObjectName("groupMemory");
    m_region->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setLiveName(m_expression, [] { return tr("Expression for each work-item"); });
    setLiveName(m_region, [] { return tr("Memory"); });
    m_table->setRootIsDecorated(false);
    m_viewer->tools().addWidget(m_region);
    m_viewer->tools().addStretch(1);

    QHBoxLayout* bar = controlBar();
    bar->addWidget(m_expression);
    auto* splitter = new QSplitter;
    splitter->addWidget(underBar(bar, m_table));
    splitter->addWidget(m_viewer);
    splitter->setSizes({700, 1300});
    m_placeholder = new Placeholder(splitter);
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_expression);

    connect(m_expression, &QLineEdit::returnPressed, this, &GroupPanel::askForRows);
    connect(m_region, &QComboBox::activated, this, &GroupPanel::showMemory);
    connect(m_table, &Table::activated, this, [this](const QModelIndex& index) {
        m_session.select(index.siblingAtColumn(0).data().toString().toStdString());
    });
    connect(&session, &DebugSession::stateChanged, this, &GroupPanel::refresh);
    onLanguage(this, [this] { refresh(); });
}

void GroupPanel::survey(const QString& expression)
{
    m_expression->setText(expression);
    askForRows();
}

void GroupPanel::refresh()
{
    m_expression->setPlaceholderText(tr("Expression for each work-item"));
    if (!m_session.isActive())
        m_placeholder->explain(
            [] { return tr("While the debugger is halted, this shows all work-items of the group, and its memory."); },
            {m_bench.shell.commands().get("debug.go")});
    const auto& halt = m_session.state().halt;
    if (!halt || m_session.isBusy())
        return;
    m_placeholder->showContent();
    const QString before = m_region->currentData().toString();
    m_region->clear();
    for (const sim::Region& region : halt->regions)
        m_region->addItem(QString("%1 %2 %3").arg(region.local ? "local" : "global", qs(region.type), qs(region.name)),
                          qs(region.name));
    const int kept = m_region->findData(before);
    m_region->setCurrentIndex(kept >= 0 ? kept : m_region->count() - 1);
    askForRows();
    showMemory();
}

void GroupPanel::askForRows()
{
    const std::string expression = m_expression->text().trimmed().toStdString();
    m_session.ask<sim::Rows>(sim::EvaluateInGroup{m_session.frame(), expression}, [this, blank = expression.empty()](
                                                                                      const Result<sim::Rows>& rows) {
        const int scrolled = m_table->verticalScrollBar()->value();
        m_table->clearRows();
        for (const sim::Row& row : rows ? rows->rows : std::vector<sim::Row>()) {
            const QString text = blank ? QString() : translated(row.value.text);
            const Table::Row cells = {Table::numberCell(qs(formatItem(row.item)), m_table->items().rowCount()),
                                      Table::numberCell(text, text.toDouble()),
                                      Table::cell(whereabouts(row, m_session.legend().places))};
            if (const auto& halt = m_session.state().halt; halt && row.item == halt->item)
                cells[0]->setIcon(themeIcon("go-next"));
            if (row.value.failed)
                cells[1]->setForeground(colour(Role::Muted));
            m_table->items().appendRow(cells);
        }
        m_table->fitColumns();
        m_table->verticalScrollBar()->setValue(scrolled);
    });
}

void GroupPanel::showMemory()
{
    const DebugState& state = m_session.state();
    m_viewer->setVisible(m_region->currentIndex() >= 0);
    if (!state.halt || m_region->currentIndex() < 0)
        return;
    const auto index = static_cast<std::uint64_t>(m_region->currentIndex());
    const sim::Region& region = state.halt->regions.at(index);
    const auto ask = [this, index](const Query& query, const ByteSource::Receive& receive) {
        m_session.ask<Answer>(sim::QueryRegion{index, query}, receive);
    };
    BufferViewer::Content content{{region.bytes, ask},
                                  builtinLayout(region.type).value_or(vectorLayout(Scalar::UChar, 1))};
    if (!region.local && region.argument) {
        const RunPlan& plan = m_session.legend().plan;
        const BufferPlan& buffer =
            plan.buffers.at(plan.launches.at(state.launch).arguments.at(*region.argument).number);
        content.layout = buffer.layout;
        content.shape = buffer.shape;
    }
    m_viewer->display(content);
}

} // namespace cldeck
