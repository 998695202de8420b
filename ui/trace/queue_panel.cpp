#include "ui/trace/queue_panel.h"

#include "core/base/units.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

namespace cldeck {
namespace {

QIcon swatchOf(const trace::Trace& trace, trace::ObjectIndex queue)
{
    constexpr std::array roles = {Role::Directive, Role::Accent, Role::Literal, Role::Success,
                                  Role::Keyword,   Role::Type,   Role::Error};
    QPixmap swatch(24, 24);
    swatch.fill(colour(roles.at(trace.objects()[queue].ordinal % roles.size())));
    return swatch;
}

} // namespace

QueuePanel::QueuePanel(TraceDocument& document)
    : m_document(document), m_queue(new QComboBox), m_moment(mutedLabel()),
      m_table(new Table(
          "commands", [] { return tr("Command Queue"); },
          [] {
              return QStringList{tr("Command"),   tr("Call"),     tr("Queue"),          tr("State"),
                                 tr("Wait time"), tr("Run time"), tr("Waits for calls")};
          }))
{
    m_queue->setObjectName("queueChoice");
    m_queue->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setLiveName(m_queue, [] { return tr("Queue"); });
    const int side = fontMetrics().height() * 2 / 3;
    m_table->setIconSize({side, side});
    m_queue->setIconSize(m_table->iconSize());

    QHBoxLayout* bar = controlBar();
    bar->addWidget(m_queue);
    bar->addWidget(m_moment, 1);
    m_placeholder = new Placeholder(underBar(bar, m_table));
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_table);

    // Queued, because following a link rebuilds the row that was clicked.
    const auto follow = [this](const QModelIndex& index) {
        QTimer::singleShot(0, this, [this, call = index.siblingAtColumn(0).data(Table::payloadRole).toUInt()] {
            m_document.jumpTo(call);
        });
    };
    connect(m_table, &Table::activated, this, follow);
    connect(m_table, &Table::clicked, this, [follow](const QModelIndex& index) {
        if (index.column() == 1)
            follow(index);
    });
    connect(m_queue, &QComboBox::activated, this, [this] { rebuild(false); });
    for (const auto signal : {&TraceDocument::currentChanged, &TraceDocument::progressed})
        connect(&document, signal, this, [this] { rebuild(false); });
    connect(&document, &TraceDocument::renamed, this, [this] { rebuild(true); });
    onLanguage(this, [this] { rebuild(true); });
    onTheme(this, [this] { rebuild(true); });
}

void QueuePanel::listQueues(trace::CallIndex call)
{
    const auto queues = queuesAt(m_document.ledger(), call);
    if (std::exchange(m_queues, queues) == queues && m_queue->count() > 0)
        return;
    const QVariant chosen = m_queue->currentData();
    m_queue->clear();
    m_queue->addItem(tr("All queues"), trace::none);
    for (const trace::ObjectIndex queue : m_queues)
        m_queue->addItem(swatchOf(m_document.trace(), queue), qs(nameOfObject(m_document.trace(), queue)), queue);
    m_queue->setCurrentIndex(std::max(m_queue->findData(chosen), 0));
}

void QueuePanel::addRow(const CommandRow& command)
{
    const trace::Trace& trace = m_document.trace();
    const auto time = [](std::uint64_t nanoseconds) {
        const auto value = static_cast<double>(nanoseconds);
        return Table::numberCell(nanoseconds > 0 ? translated(formatDuration(value)) : "", value);
    };
    const auto link = [](const std::string& name, trace::CallIndex call) {
        Table::Row row = {Table::cell(qs(name)), Table::numberCell(QString::number(call), call)};
        row[0]->setData(call, Table::payloadRole);
        row[1]->setForeground(colour(Role::Accent));
        return row;
    };
    Table::Row row = link(command.name, command.call);
    QStringList awaited;
    for (const trace::CallIndex call : command.waitsFor) {
        row[0]->appendRow(link(briefOf(trace, call), call));
        awaited << QString::number(call);
    }
    row << Table::cell(qs(nameOfObject(trace, command.queue)), swatchOf(trace, command.queue))
        << Table::cell(translated(labelOf(command.state))) << time(command.waited) << time(command.ran)
        << Table::cell(awaited.join(", "));
    row[3]->setForeground(
        colour(std::array{Role::Text, Role::Accent, Role::Success, Role::Muted, Role::Error, Role::Warning}.at(
            static_cast<std::size_t>(command.state))));
    m_table->items().appendRow(row);
}

void QueuePanel::rebuild(bool always)
{
    const auto call = m_document.moment();
    if (always || !call)
        m_queues.clear();
    std::vector<CommandRow> commands;
    if (call) {
        listQueues(*call);
        const trace::ObjectIndex chosen = m_queue->currentData().toUInt();
        commands = commandsAt(m_document.ledger(), *call, chosen == trace::none ? m_queues : std::vector{chosen});
        m_moment->setText(tr("As of call %1").arg(*call));
    }
    if (commands != m_commands || always) {
        m_commands = std::move(commands);
        m_table->clearRows();
        for (const CommandRow& command : m_commands)
            addRow(command);
        m_table->fitColumns();
    }
    if (m_queues.empty())
        m_placeholder->explain(
            [] { return tr("The commands of each queue appear here, as they were at the selected call."); });
    else
        m_placeholder->showContent();
    if (const auto current = m_document.current())
        m_table->setCurrentIndex(
            m_table->model()
                ->match(m_table->model()->index(0, 0), Table::payloadRole, *current, 1, Qt::MatchExactly)
                .value(0));
}

} // namespace cldeck
