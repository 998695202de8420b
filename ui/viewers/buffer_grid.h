// The table of a buffer's elements.
#pragma once

#include "ui/viewers/buffer_model.h"

#include <QTableView>

namespace cldeck {

class BufferGrid : public QTableView {
    Q_OBJECT
public:
    explicit BufferGrid(const char* objectName);

    [[nodiscard]] const BufferModel& elements() const { return m_model; }
    /// Keeps the scroll position and the current element if the count and the row width are unchanged.
    void display(const ViewedBuffer& buffer, Radix radix);
    /// Empties the grid, so that the next buffer is shown from its start.
    void rewind();
    void goTo(std::uint64_t element);
    [[nodiscard]] std::optional<std::uint64_t> currentElement() const;
    /// Scrolls and selects together with another grid.
    void pairWith(BufferGrid& other);

    /// Returns the typical length of an element's text, in characters.
    static int typicalLength(const Layout& layout, Radix radix);

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    void copySelection();

    BufferModel m_model;
};

} // namespace cldeck
