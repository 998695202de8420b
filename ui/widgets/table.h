// A read-only table or tree that sorts, filters, copies and exports.
#pragma once

#include "ui/widgets/text.h"

#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTreeView>

namespace cldeck {

class Table : public QTreeView {
    Q_OBJECT
public:
    using Row = QList<QStandardItem*>;
    /// Columns sort by this role, which cell() and numberCell() set.
    static constexpr int sortRole = Qt::UserRole + 1;
    static constexpr int payloadRole = Qt::UserRole + 2;

    Table(const char* objectName, const LiveText& name, const std::function<QStringList()>& headers);

    static QStandardItem* cell(const QString& text, const QIcon& icon = {});
    static QStandardItem* numberCell(const QString& text, double value);

    [[nodiscard]] QStandardItemModel& items() { return m_items; }
    void clearRows() { m_items.setRowCount(0); }
    void setFilter(const QString& text);
    void fitColumns();
    /// For a last column of sentences. Call it once the columns are there.
    void wrapLastColumn();

    /// The visible rows, with a header. No cell can start a formula in a spreadsheet.
    [[nodiscard]] QString toCsv() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void collectRows(const QModelIndex& parent, QList<QModelIndex>& rows) const;
    void copySelection() const;
    void exportCsv();

    QStandardItemModel m_items;
    QSortFilterProxyModel m_proxy;
};

} // namespace cldeck
