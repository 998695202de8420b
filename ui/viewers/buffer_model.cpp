#include "ui/viewers/buffer_model.h"

#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QPointer>

namespace cldeck {

void BufferModel::display(ByteSource source, Layout layout, int columns)
{
    beginResetModel();
    m_source = std::move(source);
    m_layout = std::move(layout);
    m_columns = static_cast<std::uint64_t>(std::max(columns, 1));
    m_firstRow = 0;
    m_marked.reset();
    ++m_serial;
    m_pages.clear();
    m_requested.clear();
    endResetModel();
}

void BufferModel::setColumns(int columns)
{
    beginResetModel();
    m_columns = static_cast<std::uint64_t>(std::max(columns, 1));
    m_firstRow = 0;
    endResetModel();
}

void BufferModel::setMarked(std::optional<std::uint64_t> element)
{
    m_marked = element;
}

std::uint64_t BufferModel::elementAt(const QModelIndex& index) const
{
    return ((m_firstRow + static_cast<std::uint64_t>(index.row())) * m_columns) +
           static_cast<std::uint64_t>(index.column());
}

QModelIndex BufferModel::reveal(std::uint64_t element)
{
    if (element >= count())
        return {};
    const std::uint64_t row = element / m_columns;
    if (element < firstElement() || element >= endElement()) {
        beginResetModel();
        m_firstRow = row - (row % rowLimit);
        endResetModel();
    }
    return index(static_cast<int>(row - m_firstRow), static_cast<int>(element % m_columns));
}

int BufferModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>((endElement() - firstElement() + m_columns - 1) / m_columns);
}

int BufferModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(std::min(m_columns, count()));
}

QVariant BufferModel::data(const QModelIndex& index, int role) const
{
    const std::uint64_t element = elementAt(index);
    if (!index.isValid() || element >= count())
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::DecorationRole && element == m_marked)
        return themeIcon("data-error");
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};

    const Bytes* page = m_pages.object(element / perPage());
    if (page == nullptr) {
        // Looking is what loads a page, and Qt looks through a const function.
        const_cast<BufferModel*>(this)->fetch(element / perPage());
        return QString("…");
    }
    const QString text = qs(formatElement(m_layout, &(*page)[element % perPage() * m_layout.size]));
    return role == Qt::DisplayRole ? text : plainTip(QString("[%1] = %2").arg(element).arg(text));
}

QVariant BufferModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Horizontal)
        return QString("+%1").arg(section);
    return QString::number((m_firstRow + static_cast<std::uint64_t>(section)) * m_columns);
}

void BufferModel::fetch(std::uint64_t page)
{
    if (m_requested.contains(page))
        return;
    m_requested.insert(page);
    const std::uint64_t size = std::min(perPage(), count() - (page * perPage())) * m_layout.size;
    m_source.read(page * perPage() * m_layout.size, size,
                  [self = QPointer(this), serial = m_serial, page, size](const Result<Bytes>& bytes) {
                      if (!self || serial != self->m_serial)
                          return;
                      if (!bytes)
                          emit self->failed(bytes.error().message);
                      if (!bytes || bytes->size() != size)
                          return;
                      self->m_requested.remove(page);
                      self->m_pages.insert(page, new Bytes(*bytes));
                      emit self->dataChanged(self->index(0, 0),
                                             self->index(self->rowCount() - 1, self->columnCount() - 1),
                                             {Qt::DisplayRole});
                  });
}

} // namespace cldeck
