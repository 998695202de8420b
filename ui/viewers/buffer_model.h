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
    static constexpr std::uint64_t rowLimit = 1'000'000;

    void display(ByteSource source, Layout layout, int columns);
    void setColumns(int columns);
    /// Shown as wrong.
    void setMarked(std::optional<std::uint64_t> element);

    [[nodiscard]] std::uint64_t count() const { return m_layout.size == 0 ? 0 : m_source.size / m_layout.size; }
    [[nodiscard]] std::uint64_t elementAt(const QModelIndex& index) const;
    [[nodiscard]] std::uint64_t firstElement() const { return m_firstRow * m_columns; }
    /// One past the last element of the window.
    [[nodiscard]] std::uint64_t endElement() const
    {
        return std::min(count(), firstElement() + (rowLimit * m_columns));
    }
    QModelIndex reveal(std::uint64_t element);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    [[nodiscard]] const ByteSource& source() const { return m_source; }
    [[nodiscard]] const Layout& layout() const { return m_layout; }

signals:
    void failed(const cldeck::Message& why);

private:
    [[nodiscard]] std::uint64_t perPage() const { return std::max<std::uint64_t>(1, 4096 / m_layout.size); }
    void fetch(std::uint64_t page);

    ByteSource m_source;
    Layout m_layout;
    std::uint64_t m_columns = 1;
    std::uint64_t m_firstRow = 0;
    std::optional<std::uint64_t> m_marked;
    std::uint64_t m_serial = 0; // Tells the answers of an earlier source from those of this one.
    QCache<std::uint64_t, Bytes> m_pages{1024};
    QSet<std::uint64_t> m_requested;
};

} // namespace cldeck
