// A buffer as a grid of elements, fetched a page at a time as the view scrolls.
#pragma once

#include "ui/viewers/byte_source.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QSet>

namespace cldeck {

class BufferModel : public QAbstractTableModel {
    Q_OBJECT
public:
    /// QTableView pays for every row, and hangs when their heights add up to 2^31. So the model is a window of at most
    /// this many rows, which reveal() moves.
    static constexpr std::uint64_t rowLimit = 200'000;

    void display(ViewedBuffer buffer, Radix radix);

    [[nodiscard]] const ViewedBuffer& buffer() const { return m_buffer; }
    [[nodiscard]] Radix radix() const { return m_radix; }
    [[nodiscard]] std::uint64_t elementAt(const QModelIndex& index) const;
    [[nodiscard]] std::uint64_t firstElement() const { return m_firstRow * m_buffer.rowWidth; }
    /// One past the last element of the window.
    [[nodiscard]] std::uint64_t endElement() const
    {
        return std::min(m_buffer.count(), firstElement() + (rowLimit * m_buffer.rowWidth));
    }
    QModelIndex reveal(std::uint64_t element);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Every row now shows other elements.
    void windowMoved();
    void failed(const cldeck::Message& why);

private:
    [[nodiscard]] std::uint64_t perPage() const { return std::max<std::uint64_t>(1, 4096 / m_buffer.layout.size); }
    void fetch(std::uint64_t page);

    ViewedBuffer m_buffer;
    Radix m_radix = Radix::Decimal;
    std::uint64_t m_firstRow = 0;
    QueryClient m_queries;
    QCache<std::uint64_t, Answer> m_pages{1024};
    QSet<std::uint64_t> m_requested;
};

} // namespace cldeck
