// A grid of times, each cell coloured by how far it is from the shortest, and labelled where there is room.
#pragma once

#include "ui/widgets/text.h"

#include <QWidget>

#include <map>

namespace cldeck {

class HeatMap : public QWidget {
    Q_OBJECT
public:
    struct Axis {
        QString title;
        QStringList labels;
    };
    /// Times by column and row. A time of 0 stands for a failure, and a missing one for a cell that was not tried.
    using Cells = std::map<std::pair<int, int>, double>;

    HeatMap();
    void display(Axis columns, Axis rows, Cells nanoseconds);
    [[nodiscard]] const Cells& cells() const { return m_cells; }

signals:
    void cellClicked(int column, int row);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF cellArea(int column, int row) const;
    [[nodiscard]] const Cells::value_type* cellAt(QPointF point) const;
    void paintAxes(QPainter& painter) const;

    Axis m_columns;
    Axis m_rows;
    Cells m_cells;
    int m_labelWidth = 0;
};

} // namespace cldeck
