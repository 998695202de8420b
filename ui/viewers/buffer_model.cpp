#include "ui/viewers/buffer_model.h"

#include "core/base/lookup.h"
#include "core/base/units.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

namespace cldeck {

void BufferModel::display(ViewedBuffer buffer, Radix radix)
{
    beginResetModel();
    m_buffer = std::move(buffer);
    m_radix = radix;
    m_firstRow = 0;
    m_queries.forget();
    m_pages.clear();
    m_requested.clear();
    endResetModel();
}

std::uint64_t BufferModel::elementAt(const QModelIndex& index) const
{
    return ((m_firstRow + static_cast<std::uint64_t>(index.row())) * m_buffer.rowWidth) +
           static_cast<std::uint64_t>(index.column());
}

QModelIndex BufferModel::reveal(std::uint64_t element)
{
    if (element >= m_buffer.count())
        return {};
    const std::uint64_t row = element / m_buffer.rowWidth;
    if (element < firstElement() || element >= endElement()) {
        // The number of rows stays, because a reset would cost the view some work for each of them.
        const std::uint64_t rows = (m_buffer.count() + m_buffer.rowWidth - 1) / m_buffer.rowWidth;
        m_firstRow = std::min(row - (row % rowLimit), rows - rowLimit);
        emit headerDataChanged(Qt::Vertical, 0, 0);
        emit windowMoved();
    }
    return index(static_cast<int>(row - m_firstRow), static_cast<int>(element % m_buffer.rowWidth));
}

int BufferModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid()
               ? 0
               : static_cast<int>((endElement() - firstElement() + m_buffer.rowWidth - 1) / m_buffer.rowWidth);
}

int BufferModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(std::min(m_buffer.rowWidth, m_buffer.count()));
}

QVariant BufferModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((buffer().layout.components.size() > 1 ? Qt::AlignLeft : Qt::AlignRight) |
                                Qt::AlignVCenter);
    const std::uint64_t element = elementAt(index);
    if (!index.isValid() || element >= m_buffer.count() ||
        !holds(std::array{Qt::DisplayRole, Qt::ToolTipRole, Qt::BackgroundRole, Qt::DecorationRole}, role))
        return {};
    const Answer* page = m_pages.object(element / perPage());
    if (page == nullptr) {
        // Pages are loaded on demand, and Qt asks for data through a const function.
        const_cast<BufferModel*>(this)->fetch(element / perPage());
        return role == Qt::DisplayRole ? QString("…") : QVariant();
    }
    const std::uint64_t place = element % perPage();
    const bool wrong = (page->flags[place] & Answer::mismatchFlag) != 0;
    if (role == Qt::DecorationRole)
        return wrong ? themeIcon("data-error") : QVariant();
    if (role == Qt::BackgroundRole)
        return page->flags[place] != 0 ? colour(wrong ? Role::ErrorBackground : Role::WarningBackground) : QVariant();
    const QString text = qs(formatWithFieldNames(m_buffer.layout, &page->bytes[place * m_buffer.layout.size], m_radix));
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
    // Without the space, the end of a number that is scrolled away would read as a part of the index.
    return qs(formatCount((m_firstRow + static_cast<std::uint64_t>(section)) * m_buffer.rowWidth) + " ");
}

void BufferModel::fetch(std::uint64_t page)
{
    if (m_requested.contains(page))
        return;
    m_requested.insert(page);
    m_queries.ask(m_buffer.source, Query::range(m_buffer.layout, page * perPage(), perPage()),
                  [this, page](const Result<Answer>& answer) {
                      if (!answer) {
                          emit failed(answer.error().message);
                          return;
                      }
                      m_requested.remove(page);
                      m_pages.insert(page, new Answer(*answer));
                      emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {Qt::DisplayRole});
                  });
}

} // namespace cldeck
