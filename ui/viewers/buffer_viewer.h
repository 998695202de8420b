// Shows a buffer of any size, from any source of bytes.
#pragma once

#include "ui/viewers/buffer_model.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QTableView;
class QToolButton;

namespace cldeck {

class Placeholder;

class BufferViewer : public QWidget {
    Q_OBJECT
public:
    BufferViewer();

    /// For the owner's own controls, which go in front of the viewer's.
    [[nodiscard]] QHBoxLayout& tools() const { return *m_tools; }

    /// `rowWidth` is 0 for a buffer that is no grid. The place stays while the buffer's form does.
    void display(const ByteSource& source, const Layout& layout, std::uint64_t rowWidth,
                 std::optional<std::uint64_t> marked);
    void goTo(std::uint64_t element);

private:
    void goToTyped();
    void refreshWindow();
    void copySelection();

    BufferModel m_model;
    QTableView* m_grid;
    Placeholder* m_placeholder;
    QHBoxLayout* m_tools;
    QSpinBox* m_rowWidth;
    QLineEdit* m_index;
    QToolButton* m_earlier;
    QToolButton* m_later;
};

} // namespace cldeck
