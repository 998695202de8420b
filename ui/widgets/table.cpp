#include "ui/widgets/table.h"

#include "core/base/files.h"
#include "core/base/strings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/output_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QMessageBox>
#include <QStyledItemDelegate>

namespace cldeck {
namespace {

QString quotedCell(const QString& text)
{
    return qs(csvCell(text.toStdString()));
}

/// Keeps a number apart from the text that starts the next column.
QString padded(const QString& text, Qt::Alignment alignment)
{
    return alignment.testFlag(Qt::AlignRight) ? text + QString(2, QChar::Nbsp) : text;
}

class PaddedCells : public QStyledItemDelegate {
public:
    explicit PaddedCells(QTreeView* view) : QStyledItemDelegate(view), m_view(view) {}

    /// A tree does not tell its delegate how wide a column is, so a wrapped text would get one line.
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem fitted = option;
        const bool wraps = m_view->wordWrap() && index.column() + 1 == m_view->header()->count();
        fitted.features.setFlag(QStyleOptionViewItem::WrapText, wraps);
        if (wraps)
            fitted.rect = {0, 0, m_view->columnWidth(index.column()), 1};
        return QStyledItemDelegate::sizeHint(fitted, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = padded(option->text, option->displayAlignment);
    }

private:
    QTreeView* m_view;
};

class PaddedHeader : public QHeaderView {
public:
    PaddedHeader() : QHeaderView(Qt::Horizontal)
    {
        setSectionsMovable(true);
        setStretchLastSection(true);
        setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    }

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override
    {
        QHeaderView::initStyleOptionForIndex(option, section);
        option->text = padded(option->text, option->textAlignment);
    }
};

} // namespace

Table::Table(const char* objectName, const LiveText& name, const std::function<QStringList()>& headers)
{
    setObjectName(objectName);
    setLiveName(this, name);
    setItemDelegate(new PaddedCells(this));
    setHeader(new PaddedHeader);
    m_proxy.setSourceModel(&m_items);
    m_proxy.setSortRole(sortRole);
    m_proxy.setFilterKeyColumn(-1);
    m_proxy.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_proxy.setRecursiveFilteringEnabled(true);
    m_proxy.setAutoAcceptChildRows(true);
    setModel(&m_proxy);
    setFrameShape(QFrame::NoFrame);
    setAlternatingRowColors(true);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(ExtendedSelection);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    header()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    onLanguage(this, [this, headers] { m_items.setHorizontalHeaderLabels(headers()); });
}

QStandardItem* Table::cell(const QString& text, const QIcon& icon)
{
    auto* item = new QStandardItem(text);
    if (!icon.isNull())
        item->setIcon(icon);
    item->setData(text, sortRole);
    item->setToolTip(plainTip(text));
    return item;
}

QStandardItem* Table::numberCell(const QString& text, double value)
{
    auto* item = new QStandardItem(text);
    item->setData(value, sortRole);
    item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return item;
}

void Table::setFilter(const QString& text)
{
    m_proxy.setFilterRegularExpression(looseSearch(text));
}

void Table::fitColumns()
{
    for (int column = 0; column < m_items.columnCount(); ++column) {
        // Right-align the heading of a column of numbers.
        if (const QStandardItem* first = m_items.item(0, column);
            first != nullptr && first->textAlignment().testFlag(Qt::AlignRight))
            m_items.horizontalHeaderItem(column)->setTextAlignment(first->textAlignment());
        if (column + 1 == m_items.columnCount())
            break; // The last column takes the remaining width.
        resizeColumnToContents(column);
        setColumnWidth(column, columnWidth(column) + characterWidth(*this));
    }
}

void Table::wrapLastColumn()
{
    if (!wordWrap())
        connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    setWordWrap(true);
    setUniformRowHeights(false);
    setVerticalScrollMode(ScrollPerPixel);
    setColumnWidth(m_items.columnCount() - 1, characterWidth(*this) * 30); // It still stretches.
}

void Table::collectRows(const QModelIndex& parent, QList<QModelIndex>& rows) const
{
    for (int row = 0; row < m_proxy.rowCount(parent); ++row) {
        const QModelIndex index = m_proxy.index(row, 0, parent);
        rows << index;
        collectRows(index, rows);
    }
}

QString Table::toCsv() const
{
    QList<QModelIndex> rows = {QModelIndex()};
    collectRows({}, rows);
    QString text;
    for (const QModelIndex& row : rows) {
        QStringList cells;
        for (int column = 0; column < m_proxy.columnCount(); ++column)
            cells << quotedCell(
                (row.isValid() ? row.siblingAtColumn(column).data() : m_proxy.headerData(column, Qt::Horizontal))
                    .toString());
        text += cells.join(',') + '\n';
    }
    return text;
}

void Table::copySelection() const
{
    QList<QModelIndex> rows;
    collectRows({}, rows);
    QStringList lines;
    for (const QModelIndex& row : rows) {
        QStringList cells;
        for (int column = 0; column < m_proxy.columnCount(); ++column)
            cells << row.siblingAtColumn(column).data().toString();
        if (selectionModel()->isSelected(row))
            lines << cells.join('\t');
    }
    QApplication::clipboard()->setText(lines.join('\n'));
}

void Table::exportCsv()
{
    const QString file = askForOutput(this, {tr("Export as CSV"), objectName() + ".csv", tr("CSV tables (*.csv)")});
    if (file.isEmpty())
        return;
    // The user has just left a dialog, and the table has no place of its own for a message.
    if (const auto written = writeFileAtomically(file.toStdString(), toCsv().toStdString()); !written) {
        QMessageBox box(QMessageBox::Warning, tr("Export as CSV"), translated(written.error().message), QMessageBox::Ok,
                        this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

void Table::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else
        QTreeView::keyPressEvent(event);
}

void Table::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu menu(this);
    menu.addActions(actions());
    menu.addAction(tr("Copy"), this, &Table::copySelection)->setEnabled(selectionModel()->hasSelection());
    menu.addAction(tr("Export as CSV…"), this, &Table::exportCsv);
    menu.exec(event->globalPos());
}

} // namespace cldeck
