#include "ui/viewers/colour_bar.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace cldeck {

ColourBar::ColourBar()
{
    setObjectName("colourBar");
    setFixedHeight(fontMetrics().height() + 14);
}

void ColourBar::setColouring(const ImageCanvas::Colouring& colouring)
{
    m_colouring = colouring;
    setAccessibleName(QString("%1 … %2").arg(colouring.black, 0, 'g', 4).arg(colouring.white, 0, 'g', 4));
    update();
}

void ColourBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect bar(0, 0, width() - 1, 11);
    for (int x = 0; x < bar.width(); ++x)
        painter.fillRect(x, 0, 1, bar.height(),
                         ImageCanvas::shadeOf(static_cast<double>(x) / bar.width(), m_colouring.heat));
    painter.setPen(colour(Role::Border));
    painter.drawRect(bar);
    painter.setPen(colour(Role::Muted));
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, QString::number(m_colouring.black, 'g', 4));
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, QString::number(m_colouring.white, 'g', 4));
}

} // namespace cldeck
