#include "ui/trace/call_list.h"

#include "core/base/units.h"
#include "core/trace/calls/call_table.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace cldeck {

CallList::CallList(TraceDocument& document) : m_document(document), m_table(new QTableView), m_bar(new QScrollBar)
{
    m_table->setObjectName("calls");
    m_bar->setObjectName("callsBar");
    setLiveName(m_table, [] { return tr("Calls"); });
    setLiveName(m_bar, [] { return tr("Calls"); });
    m_table->setModel(&m_page);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setAutoScroll(false);
    m_table->setTabKeyNavigation(false);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(1);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setSectionsClickable(false);
    m_table->installEventFilter(this);
    m_table->viewport()->installEventFilter(this);
    auto* copy = new QAction(m_table);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    connect(copy, &QAction::triggered, this, &CallList::copyCurrent);
    m_table->addAction(copy);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(m_table, 1);
    row->addWidget(m_bar);
    setFocusProxy(m_table);

    connect(m_table, &QTableView::pressed, this, [this](const QModelIndex& index) {
        m_document.select(index.siblingAtColumn(0).data(Qt::UserRole).toUInt());
    });
    connect(m_bar, &QScrollBar::valueChanged, this, &CallList::fill);
    connect(&document, &TraceDocument::progressed, this, &CallList::fitRange);
    connect(&document, &TraceDocument::opened, this, [this] { m_bar->setRange(0, 0); });
    connect(&document, &TraceDocument::filterChanged, this, [this] {
        m_revealing = true;
        const QSignalBlocker later(m_bar);
        m_bar->setValue(0);
    });
    connect(&document, &TraceDocument::currentChanged, this, &CallList::revealCurrent);
    onLanguage(this, [this, copy] {
        copy->setText(tr("Copy"));
        m_page.setHorizontalHeaderLabels({"#", tr("Thread"), tr("Time, ms"), tr("Function"), tr("Arguments"),
                                          tr("Result"), tr("Duration"), tr("On device")});
        fitColumns();
        fill();
    });
    onTheme(this, [this] { fill(); });
}

void CallList::fitColumns()
{
    QHeaderView* header = m_table->horizontalHeader();
    const std::array samples = {"00000", "0",          "00000.000", "clCreateProgramWithSource",
                                "",      "CL_SUCCESS", "0.00 мкс",  "0.00 мкс"};
    for (int column = 0; column < m_page.columnCount(); ++column)
        header->resizeSection(
            column, std::max(header->sectionSizeHint(column),
                             fontMetrics().horizontalAdvance(samples.at(static_cast<std::size_t>(column))) + 14));
    header->setSectionResizeMode(ArgumentsColumn, QHeaderView::Stretch);
}

int CallList::rowsOnScreen() const
{
    return std::max(1, m_table->viewport()->height() / m_table->verticalHeader()->defaultSectionSize());
}

std::optional<std::uint64_t> CallList::currentRow() const
{
    const auto call = m_document.current();
    return call && *call < m_document.shown().examined() ? std::optional(m_document.shown().rowOf(*call))
                                                         : std::nullopt;
}

void CallList::fitRange()
{
    if (!m_document.isOpen())
        return;
    // Like a terminal, follow the end while the program runs, unless the user has scrolled up or selected a call.
    const bool following = m_document.isLive() && m_bar->value() == m_bar->maximum() && !m_document.current();
    {
        const QSignalBlocker onceIsEnough(m_bar);
        m_bar->setPageStep(rowsOnScreen());
        m_bar->setRange(0, std::max(0, static_cast<int>(std::min<std::uint64_t>(m_document.shown().size(), INT_MAX)) -
                                           rowsOnScreen()));
        if (following)
            m_bar->setValue(m_bar->maximum());
    }
    const int digits = fontMetrics().horizontalAdvance("★ " + QString::number(m_document.trace().calls().size())) + 14;
    m_table->setColumnWidth(NumberColumn, std::max(m_table->columnWidth(NumberColumn), digits));
    m_table->setColumnHidden(ThreadColumn, m_document.trace().threads().size() < 2);
    m_revealing ? revealCurrent() : fill();
}

void CallList::revealCurrent()
{
    const auto row = currentRow();
    m_revealing = m_document.current() && (!row || (m_document.isBusy() && std::cmp_greater(*row, m_bar->maximum())));
    if (row) {
        const int wanted = static_cast<int>(*row);
        const int distance = wanted < m_bar->value() ? wanted - m_bar->value()
                                                     : std::max(0, wanted - m_bar->value() - rowsOnScreen() + 1);
        const QSignalBlocker onceIsEnough(m_bar);
        m_bar->setValue(std::abs(distance) <= rowsOnScreen() ? m_bar->value() + distance
                                                             : wanted - (rowsOnScreen() / 2));
    }
    fill();
}

void CallList::fill()
{
    if (!m_document.isOpen())
        return;
    const CallSelection& shown = m_document.shown();
    const std::uint64_t first = std::min<std::uint64_t>(static_cast<std::uint64_t>(m_bar->value()), shown.size());
    m_page.setRowCount(
        static_cast<int>(std::min(shown.size() - first, static_cast<std::uint64_t>(rowsOnScreen()) + 1)));
    m_table->selectionModel()->clear();
    m_table->clearSpans();
    for (int row = 0; row < m_page.rowCount(); ++row) {
        const trace::CallIndex call = shown[first + static_cast<std::uint64_t>(row)];
        fillRow(row, call);
        if (call == m_document.current())
            m_table->setCurrentIndex(m_page.index(row, FunctionColumn));
    }
}

void CallList::fillRow(int row, trace::CallIndex call)
{
    const trace::Trace& trace = m_document.trace();
    const CallRow text(trace, call, m_document.filter().radix);
    const auto time = [](std::uint64_t nanoseconds) {
        return translated(formatDuration(static_cast<double>(nanoseconds)));
    };
    const QString device =
        text.device ? (text.device->onHostClock ? "≤ " : "") + time(text.device->ended - text.device->started) : "";
    const QStringList cells = {(trace.isBookmarked(call) ? "★ " : "") + QString::number(call),
                               qs(text.thread),
                               QString::number(static_cast<double>(text.start) / 1e6, 'f', 3),
                               qs(text.function),
                               qs(text.arguments),
                               text.duration ? qs(text.result) : tr("In flight"),
                               text.duration ? time(*text.duration) : "",
                               device};
    const bool folded = trace.calls()[call].fold != trace::Fold::None;
    for (int column = 0; column < cells.size(); ++column) {
        if (m_page.item(row, column) == nullptr)
            m_page.setItem(row, column, new QStandardItem);
        QStandardItem& item = *m_page.item(row, column);
        const bool numeric = column < FunctionColumn || column > ResultColumn;
        item.setText(cells[column]);
        item.setToolTip(cells[column].isEmpty() ? QString() : plainTip(cells[column]));
        item.setTextAlignment((numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        item.setForeground(
            colour(folded || column < FunctionColumn || cells[column] == "CL_SUCCESS" ? Role::Muted : Role::Text));
        const Role plain = call % 2 == 0 || m_document.filter() != CallFilter{.radix = m_document.filter().radix}
                               ? Role::Base
                               : Role::Stripe;
        const Role background = text.duration ? plain : Role::WarningBackground;
        item.setBackground(colour(text.failed ? Role::ErrorBackground : background));
    }
    const QVariant icon =
        text.failed || !text.duration ? themeIcon(text.failed ? "data-error" : "data-warning") : QVariant();
    m_page.item(row, ResultColumn)->setData(icon, Qt::DecorationRole);
    m_page.item(row, NumberColumn)->setData(call, Qt::UserRole);
    // The name of an error is long, and matters more than how long the failure took.
    if (text.failed)
        m_table->setSpan(row, ResultColumn, 1, 3);
}

bool CallList::moveBy(int key)
{
    const auto count = static_cast<std::int64_t>(m_document.shown().size());
    const std::map<int, std::int64_t> distances = {{Qt::Key_Up, -1},
                                                   {Qt::Key_Down, 1},
                                                   {Qt::Key_PageUp, -rowsOnScreen()},
                                                   {Qt::Key_PageDown, rowsOnScreen()},
                                                   {Qt::Key_Home, -count},
                                                   {Qt::Key_End, count}};
    if (!distances.contains(key) || count == 0)
        return false;
    const auto row = currentRow();
    const std::int64_t from = row ? static_cast<std::int64_t>(*row) : m_bar->value() - 1;
    m_document.select(
        m_document
            .shown()[static_cast<std::uint64_t>(std::clamp<std::int64_t>(from + distances.at(key), 0, count - 1))]);
    return true;
}

bool CallList::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize && watched == m_table->viewport())
        fitRange();
    if (event->type() == QEvent::Wheel && static_cast<QWheelEvent*>(event)->angleDelta().y() != 0) {
        QApplication::sendEvent(m_bar, event);
        return true;
    }
    return event->type() == QEvent::KeyPress && m_document.isOpen() && moveBy(static_cast<QKeyEvent*>(event)->key());
}

void CallList::copyCurrent() const
{
    if (const auto call = m_document.current()) {
        const CallRow row(m_document.trace(), *call, m_document.filter().radix);
        QApplication::clipboard()->setText(
            QString("%1(%2) = %3").arg(qs(row.function), qs(row.arguments), qs(row.result)));
    }
}

} // namespace cldeck
