// A label of plain text. A line that does not fit ends in an ellipsis, and the tooltip has the whole text.
#pragma once

#include <QLabel>

namespace cldeck {

class PlainLabel : public QLabel {
public:
    explicit PlainLabel(QWidget* parent);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRect textArea() const { return contentsRect().adjusted(std::max(indent(), 0), 0, 0, 0); }
    [[nodiscard]] bool isCut() const;
};

} // namespace cldeck
