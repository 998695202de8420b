#include "ui/viewers/image_canvas.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace cldeck {
namespace {

constexpr double readableScale = 56;

/// From dark violet through green to yellow: lightness rises all the way, so it reads without colour too.
QRgb heatColour(double share)
{
    static constexpr std::array<QRgb, 5> stops = {0x2E0F59, 0x35538F, 0x1F918C, 0x66C95C, 0xFBE83A};
    const std::size_t low = std::min<std::size_t>(static_cast<std::size_t>(share * 4), 3);
    const auto mix = [&](int (*part)(QRgb)) {
        return qRound(std::lerp(part(stops[low]), part(stops[low + 1]), (share * 4) - static_cast<double>(low)));
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

QRgb colourOf(const Layout& layout, const char* element, const ImageCanvas::Colouring& colouring)
{
    const auto share = [&](std::size_t channel) {
        if (channel >= layout.components.size())
            return 0.0;
        const Component& component = layout.components[channel];
        const double value = (toDouble(loadScalar(component.scalar, element + component.offset)) - colouring.black) /
                             (colouring.white - colouring.black);
        return std::isnan(value) ? 0 : std::clamp(value, 0.0, 1.0);
    };
    const auto level = [&](std::size_t channel) { return qRound(share(channel) * 255); };
    if (!colouring.channel)
        return qRgb(level(0), level(1), level(2));
    return ImageCanvas::shadeOf(share(*colouring.channel), colouring.heat);
}

} // namespace

ImageCanvas::ImageCanvas()
{
    setObjectName("imageCanvas");
    setLiveName(this, [] { return tr("The buffer as a picture"); });
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
}

QSizeF ImageCanvas::pictureSize() const
{
    const std::uint64_t rows =
        m_buffer.sliceRows != 0 ? m_buffer.sliceRows : (m_buffer.count() + m_buffer.rowWidth - 1) / m_buffer.rowWidth;
    return {static_cast<double>(m_buffer.rowWidth), static_cast<double>(rows)};
}

void ImageCanvas::display(const ViewedBuffer& buffer)
{
    const QSizeF before = pictureSize();
    m_buffer = buffer;
    m_queries.forget();
    m_waiting = false;
    m_tile = {};
    m_samples = {};
    m_image = {};
    if (pictureSize() != before)
        fit();
    fetch();
}

void ImageCanvas::setColouring(const Colouring& colouring)
{
    m_colouring = colouring;
    colourIn();
    fetch();
}

void ImageCanvas::fit()
{
    const QSizeF picture = pictureSize().expandedTo({1, 1});
    m_scale = std::clamp(std::min(field().width() / picture.width(), field().height() / picture.height()), 1e-7, 128.0);
    m_origin = field().center() - (QPointF(picture.width(), picture.height()) * m_scale / 2);
    m_fitted = true;
    fetch();
}

void ImageCanvas::follow(const ImageCanvas& other)
{
    std::tie(m_scale, m_origin, m_fitted) = std::tie(other.m_scale, other.m_origin, other.m_fitted);
    fetch();
}

QRgb ImageCanvas::shadeOf(double share, bool heat)
{
    const int grey = qRound(share * 255);
    return heat ? heatColour(share) : qRgb(grey, grey, grey);
}

void ImageCanvas::zoom(double factor, QPointF fixedPoint)
{
    const double scale = std::clamp(m_scale * factor, 1e-7, 256.0);
    m_origin = fixedPoint - ((fixedPoint - m_origin) * scale / m_scale);
    m_scale = scale;
    m_fitted = false;
    fetch();
    emit moved();
}

void ImageCanvas::focusOn(std::uint64_t element)
{
    const std::uint64_t row = element / m_buffer.rowWidth;
    const QPointF pixel(static_cast<double>(element % m_buffer.rowWidth),
                        static_cast<double>(m_buffer.sliceRows != 0 ? row % m_buffer.sliceRows : row));
    m_scale = std::max(m_scale, readableScale);
    m_origin = QRectF(rect()).center() - ((pixel + QPointF(0.5, 0.5)) * m_scale);
    m_fitted = false;
    fetch();
    emit moved();
}

void ImageCanvas::fetch()
{
    update();
    const QRectF seen = QRectF(-m_origin / m_scale, QSizeF(size()) / m_scale).intersected({{}, pictureSize()});
    if (m_waiting || seen.isEmpty() || !isVisible())
        return;
    const double step = std::max(1.0, std::floor(1 / m_scale));
    const QPointF corner(std::floor(seen.left() / step) * step, std::floor(seen.top() / step) * step);
    const auto whole = [](double value) { return static_cast<std::uint64_t>(std::ceil(value)); };
    const std::uint64_t row = (m_colouring.slice * m_buffer.sliceRows) + whole(corner.y());
    const Tile tile{(row * m_buffer.rowWidth) + whole(corner.x()), m_buffer.rowWidth,
                    whole(seen.right() - corner.x() - 1e-6), whole(seen.bottom() - corner.y() - 1e-6), whole(step)};
    if (tile == m_tile)
        return;
    // One query at a time: while the user drags, the positions in between are skipped.
    m_waiting = true;
    m_queries.ask(m_buffer.source, {Query::Kind::Tile, m_buffer.layout, tile},
                  [this, tile, corner](const Result<Answer>& answer) {
                      m_waiting = false;
                      m_tile = tile;
                      m_tileCorner = corner;
                      m_samples = answer.value_or(Answer());
                      if (std::exchange(m_failed, !answer) || !answer)
                          emit pointed(answer ? QString() : translated(answer.error().message));
                      colourIn();
                      fetch();
                  });
}

void ImageCanvas::colourIn()
{
    m_image = m_samples.flags.empty()
                  ? QImage()
                  : QImage(static_cast<int>(m_tile.columns()), static_cast<int>(m_tile.rows()), QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(m_image.bits());
    for (std::size_t sample = 0; sample < m_samples.flags.size(); ++sample) {
        const char flags = m_samples.flags[sample];
        if (flags == 0)
            pixels[sample] = colourOf(m_buffer.layout, &m_samples.bytes[sample * m_buffer.layout.size], m_colouring);
        else
            pixels[sample] = (flags & Answer::nanFlag) != 0 ? qRgb(255, 0, 255) : qRgb(255, 32, 32);
    }
}

void ImageCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), colour(Role::Window));
    painter.setClipRect(QRectF(m_origin, pictureSize() * m_scale));
    const QRectF area(m_origin + (m_tileCorner * m_scale),
                      QSizeF(m_image.size()) * m_scale * static_cast<double>(m_tile.step));
    painter.drawImage(area, m_image);
    paintGroups(painter);
    if (m_scale >= readableScale && m_tile.step == 1)
        paintValues(painter, area);
    painter.setClipping(false);
    paintFlags(painter, area);
    paintAxes(painter);
}

std::optional<std::uint64_t> ImageCanvas::elementAt(QPointF place) const
{
    const QPointF pixel = (place - m_origin) / m_scale;
    if (pixel.x() < 0 || pixel.y() < 0 || pixel.x() >= pictureSize().width() || pixel.y() >= pictureSize().height())
        return std::nullopt;
    const std::uint64_t row = (m_colouring.slice * m_buffer.sliceRows) + static_cast<std::uint64_t>(pixel.y());
    const std::uint64_t element = (row * m_buffer.rowWidth) + static_cast<std::uint64_t>(pixel.x());
    return element < m_buffer.count() ? std::optional(element) : std::nullopt;
}

void ImageCanvas::resizeEvent(QResizeEvent*)
{
    if (m_fitted)
        fit();
    fetch();
}

void ImageCanvas::wheelEvent(QWheelEvent* event)
{
    zoom(std::pow(1.4, event->angleDelta().y() / 120.0), event->position());
}

void ImageCanvas::keyPressEvent(QKeyEvent* event)
{
    const QMap<int, QPointF> arrows = {
        {Qt::Key_Left, {40, 0}}, {Qt::Key_Right, {-40, 0}}, {Qt::Key_Up, {0, 40}}, {Qt::Key_Down, {0, -40}}};
    const QMap<int, double> factors = {{Qt::Key_Plus, 2}, {Qt::Key_Equal, 2}, {Qt::Key_Minus, 0.5}};
    if (event->key() == Qt::Key_0) {
        fit();
        emit moved();
    } else if (arrows.contains(event->key()) || factors.contains(event->key())) {
        m_origin += arrows.value(event->key());
        zoom(factors.value(event->key(), 1), QRectF(rect()).center());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ImageCanvas::mousePressEvent(QMouseEvent* event)
{
    m_dragged = event->position();
}

void ImageCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_origin += event->position() - std::exchange(m_dragged, event->position());
        zoom(1, {});
    } else if (const auto element = elementAt(event->position())) {
        // The picture may show only every nth element, so query this exact one.
        const QPointF pixel = (event->position() - m_origin) / m_scale;
        m_pointerQueries.ask(m_buffer.source, Query::range(m_buffer.layout, *element, 1),
                             [this, pixel, layout = m_buffer.layout](const Result<Answer>& answer) {
                                 if (answer)
                                     emit pointed(QString("x %1, y %2: %3")
                                                      .arg(qFloor(pixel.x()))
                                                      .arg(qFloor(pixel.y()))
                                                      .arg(qs(formatWithFieldNames(layout, answer->bytes.data()))));
                             });
    }
}

void ImageCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto element = elementAt(event->position()))
        emit elementChosen(*element);
}

} // namespace cldeck
