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
    /// The place stays for as long as the buffer's form does.
    void display(const ViewedBuffer& buffer, Radix radix);
    void goTo(std::uint64_t element);
    [[nodiscard]] std::optional<std::uint64_t> currentElement() const;
    /// Scrolls and selects together with another grid.
    void pairWith(BufferGrid& other);

    /// The characters that an element's text takes, as a rule.
    static int typicalLength(const Layout& layout, Radix radix);

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    void copySelection();

    BufferModel m_model;
};

} // namespace cldeck
