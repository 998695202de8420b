// What the image canvas paints over and around its picture.
#include "ui/viewers/image_canvas.h"
#include "ui/widgets/theme.h"

#include <QPainter>

#include <cmath>

namespace cldeck {
namespace {

/// The least of 1, 2 and 5 times a power of ten that leaves so many screen pixels between two ticks.
double tickDistance(double scale, double room)
{
    const double power = std::pow(10, std::floor(std::log10(std::max(room / scale, 1.0))));
    for (const int factor : {1, 2, 5}) {
        if (factor * power * scale >= room)
            return factor * power;
    }
    return 10 * power;
}

} // namespace

QRectF ImageCanvas::field() const
{
    const int labels = fontMetrics().horizontalAdvance(QString::number(pictureSize().height(), 'f', 0) + "0") + 6;
    return QRectF(rect()).adjusted(labels, fontMetrics().height() + 4, -2, -2);
}

void ImageCanvas::paintAxes(QPainter& painter) const
{
    const QRectF picture(m_origin, pictureSize() * m_scale);
    const QRectF seen = picture.intersected(field());
    const double line = fontMetrics().height();
    const double labels = field().left();
    painter.fillRect(QRectF(0, 0, width(), field().top()), colour(Role::Window));
    painter.fillRect(QRectF(0, 0, labels, height()), colour(Role::Window));
    if (seen.isEmpty())
        return;
    painter.setFont(font());
    painter.setPen(colour(Role::Muted));
    painter.drawText(QRectF(seen.left() - labels, seen.top() - line - 4, labels - 6, line), Qt::AlignRight, "y\\x");
    for (const bool across : {true, false}) {
        const double distance = tickDistance(m_scale, across ? 4.5 * line : 2 * line);
        const double origin = (across ? m_origin.x() : m_origin.y()) + (m_scale / 2);
        const double first =
            std::max(0.0, std::ceil(((across ? seen.left() : seen.top()) - origin) / m_scale / distance));
        for (int tick = 0; origin + ((first + tick) * distance * m_scale) < (across ? seen.right() : seen.bottom());
             ++tick) {
            const double at = origin + ((first + tick) * distance * m_scale);
            const QString number = QString::number((first + tick) * distance, 'f', 0);
            painter.drawLine(across ? QLineF(at, seen.top() - 3, at, seen.top())
                                    : QLineF(seen.left() - 3, at, seen.left(), at));
            painter.drawText(across ? QRectF(at - (3 * line), seen.top() - line - 4, 6 * line, line)
                                    : QRectF(seen.left() - labels, at - (line / 2), labels - 5, line),
                             static_cast<int>(across ? Qt::AlignCenter : Qt::AlignRight | Qt::AlignVCenter), number);
        }
    }
}

/// A few bad elements get a ring, since one of them may be far smaller than a pixel of the screen.
void ImageCanvas::paintFlags(QPainter& painter, const QRectF& area) const
{
    constexpr std::ptrdiff_t mostRings = 200;
    const std::string& flags = m_samples.flags;
    if (m_scale > 12 || m_image.isNull() || std::ssize(flags) - std::ranges::count(flags, 0) > mostRings)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const double size = area.width() / m_image.width();
    for (int sample = 0; sample < std::ssize(flags); ++sample) {
        if (flags[static_cast<std::size_t>(sample)] == 0)
            continue;
        const QPoint pixel(sample % m_image.width(), sample / m_image.width());
        const QPointF centre = area.topLeft() + ((QPointF(pixel) + QPointF(0.5, 0.5)) * size);
        for (const QPen& pen : {QPen(Qt::white, 4), QPen(m_image.pixelColor(pixel), 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(centre, 8, 8);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void ImageCanvas::paintGroups(QPainter& painter) const
{
    constexpr double closest = 6; // The least distance between two lines, in screen pixels.
    painter.setPen(QPen(QColor(255, 255, 255, 130), 0));
    for (std::size_t axis = 0; axis < std::min<std::size_t>(m_buffer.group.size(), 2); ++axis) {
        const double distance = static_cast<double>(m_buffer.group[axis]) * m_scale;
        const double start = std::fmod(axis == 0 ? m_origin.x() : m_origin.y(), distance);
        for (int line = 0; distance >= closest && start + (line * distance) < std::max(width(), height()); ++line) {
            const double at = start + (line * distance);
            painter.drawLine(axis == 0 ? QLineF(at, 0, at, height()) : QLineF(0, at, width(), at));
        }
    }
}

void ImageCanvas::paintValues(QPainter& painter, const QRectF& area) const
{
    QFont small = codeFont();
    small.setPixelSize(std::min(static_cast<int>(m_scale / 5.5), 14));
    painter.setFont(small);
    const Layout& layout = m_buffer.layout;
    for (int sample = 0; sample < m_image.width() * m_image.height(); ++sample) {
        const QPoint pixel(sample % m_image.width(), sample / m_image.width());
        QStringList lines;
        for (std::size_t channel = 0; channel < layout.components.size(); ++channel) {
            const Component& component = layout.components[channel];
            if (m_colouring.channel ? channel == *m_colouring.channel : channel < 4)
                lines << QString::number(
                    toDouble(loadScalar(
                        component.scalar,
                        &m_samples.bytes[(static_cast<std::size_t>(sample) * layout.size) + component.offset])),
                    'g', 4);
        }
        painter.setPen(qGray(m_image.pixel(pixel)) > 128 ? Qt::black : Qt::white);
        painter.drawText(QRectF(area.topLeft() + (QPointF(pixel) * m_scale), QSizeF(m_scale, m_scale)), Qt::AlignCenter,
                         lines.join('\n'));
    }
}

} // namespace cldeck
