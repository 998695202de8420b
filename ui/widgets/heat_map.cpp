#include "ui/widgets/heat_map.h"

#include "core/base/units.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace cldeck {
namespace {

QString heatText(double nanoseconds)
{
    return nanoseconds > 0 ? translated(formatDuration(nanoseconds)) : "×";
}

} // namespace

HeatMap::HeatMap()
{
    setLiveName(this, [] { return tr("Heat map"); });
    setMinimumSize(characterWidth(*this) * 24, fontMetrics().height() * 5);
    onTheme(this, [this] { update(); });
}

void HeatMap::display(Axis columns, Axis rows, Cells nanoseconds)
{
    m_columns = std::move(columns);
    m_rows = std::move(rows);
    m_cells = std::move(nanoseconds);
    m_labelWidth = 0;
    for (const QString& label : m_rows.labels)
        m_labelWidth = std::max(m_labelWidth, fontMetrics().horizontalAdvance(label));
    m_labelWidth = std::min(m_labelWidth, characterWidth(*this) * 16) + 6;
    update();
}

QRectF HeatMap::cellArea(int column, int row) const
{
    const int line = fontMetrics().height();
    const QRectF grid = QRectF(rect()).adjusted(line + 4 + m_labelWidth, 4, -6, -2 * line - 2);
    const QSizeF size(grid.width() / static_cast<double>(m_columns.labels.size()),
                      grid.height() / static_cast<double>(m_rows.labels.size()));
    return {grid.topLeft() + QPointF(column * size.width(), row * size.height()), size};
}

const HeatMap::Cells::value_type* HeatMap::cellAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        m_cells, [&](const auto& cell) { return cellArea(cell.first.first, cell.first.second).contains(point); });
    return found != m_cells.end() ? &*found : nullptr;
}

void HeatMap::paintAxes(QPainter& painter) const
{
    const double line = fontMetrics().height();
    const QRectF grid = cellArea(0, 0) | cellArea(static_cast<int>(m_columns.labels.size()) - 1,
                                                  static_cast<int>(m_rows.labels.size()) - 1);
    const auto label = [&](const QRectF& area, int alignment, const QString& text) {
        painter.drawText(area, alignment,
                         fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(area.width())));
    };
    painter.setPen(colour(Role::Text));
    // Where cells are narrow, only every nth has a label.
    const int across = static_cast<int>(std::ceil(characterWidth(*this) * 5 / cellArea(0, 0).width()));
    for (int column = 0; column < m_columns.labels.size(); column += std::max(across, 1)) {
        const QRectF cell = cellArea(column, 0);
        label({cell.center().x() - (cell.width() * across / 2), grid.bottom(), cell.width() * across, line},
              Qt::AlignCenter, m_columns.labels[column]);
    }
    const int down = static_cast<int>(std::ceil(0.8 * line / cellArea(0, 0).height()));
    for (int row = 0; row < m_rows.labels.size(); row += std::max(down, 1))
        label({grid.left() - m_labelWidth, cellArea(0, row).center().y() - (line / 2), m_labelWidth - 4.0, line},
              Qt::AlignRight | Qt::AlignVCenter, m_rows.labels[row]);
    painter.setPen(colour(Role::Muted));
    label({grid.left(), grid.bottom() + line, grid.width(), line}, Qt::AlignCenter, m_columns.title);
    painter.rotate(-90);
    label({-grid.bottom(), 2, grid.height(), line}, Qt::AlignCenter, m_rows.title);
}

void HeatMap::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), colour(Role::Base));
    if (m_cells.empty())
        return;
    double least = std::numeric_limits<double>::max();
    for (const auto& [place, time] : m_cells)
        least = time > 0 ? std::min(least, time) : least;
    for (const auto& [place, time] : m_cells) {
        const QRectF area = cellArea(place.first, place.second).adjusted(0, 0, -1, -1);
        // The fastest cell has the full colour, and one that takes four times as long has next to none.
        const double strength = time > 0 ? std::max(0.06, 1 - std::sqrt(std::log(time / least) / std::log(4.5))) : 0;
        QColor fill = colour(time > 0 ? Role::Accent : Role::ErrorBackground);
        fill.setAlphaF(time > 0 ? static_cast<float>(strength) : 1);
        painter.fillRect(area, fill);
        painter.setPen(colour(strength > 0.7 ? Role::OnAccent : Role::Text));
        if (const QString text = heatText(time);
            area.width() >= fontMetrics().horizontalAdvance(text) && area.height() >= fontMetrics().ascent())
            painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, text);
    }
    paintAxes(painter);
}

bool HeatMap::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto* cell = cellAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       cell == nullptr
                           ? QString()
                           : plainTip(QString("%1 = %2, %3 = %4: %5")
                                          .arg(m_columns.title, m_columns.labels[cell->first.first], m_rows.title,
                                               m_rows.labels[cell->first.second], heatText(cell->second))),
                       this);
    return true;
}

void HeatMap::mousePressEvent(QMouseEvent* event)
{
    if (const auto* cell = cellAt(event->position()))
        emit cellClicked(cell->first.first, cell->first.second);
}

} // namespace cldeck
