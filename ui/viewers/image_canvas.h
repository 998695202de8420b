// Paints a buffer as a picture of any size, by asking for just the part on screen at just the screen's resolution.
#pragma once

#include "ui/viewers/byte_source.h"

#include <QImage>
#include <QWidget>

namespace cldeck {

class ImageCanvas : public QWidget {
    Q_OBJECT
public:
    struct Colouring {
        std::optional<std::size_t> channel; // If empty, the first three channels are shown as red, green and blue.
        bool heat = false;                  // Shows a single channel as a heat map instead of in grey.
        double black = 0;
        double white = 1;
        std::uint64_t slice = 0;
    };

    ImageCanvas();

    /// Keeps the zoom and the position if the picture's size is unchanged.
    void display(const ViewedBuffer& buffer);
    void setColouring(const Colouring& colouring);
    void fit();
    /// Takes the zoom and the position of another.
    void follow(const ImageCanvas& other);
    /// The colour for a share of the range, from 0 to 1.
    static QRgb shadeOf(double share, bool heat);
    void zoom(double factor, QPointF fixedPoint);
    /// Centres the element, and zooms in far enough to read its value.
    void focusOn(std::uint64_t element);

    /// Where the middle of a pixel is on the widget.
    [[nodiscard]] QPointF placeOf(QPoint pixel) const
    {
        return m_origin + ((QPointF(pixel) + QPointF(0.5, 0.5)) * m_scale);
    }

signals:
    void pointed(const QString& text);
    void elementChosen(std::uint64_t element);
    /// The user has zoomed or panned.
    void moved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QSizeF pictureSize() const;
    [[nodiscard]] std::optional<std::uint64_t> elementAt(QPointF place) const;
    void fetch();
    void colourIn();
    void paintValues(QPainter& painter, const QRectF& area) const;
    void paintGroups(QPainter& painter) const;
    void paintFlags(QPainter& painter, const QRectF& area) const;
    void paintAxes(QPainter& painter) const;
    /// The part of the widget that the axes leave.
    [[nodiscard]] QRectF field() const;

    ViewedBuffer m_buffer;
    Colouring m_colouring;
    double m_scale = 1;
    QPointF m_origin;
    bool m_fitted = true; // Until the user zooms or pans, the picture is fitted to the widget.
    QPointF m_dragged;

    QueryClient m_queries;
    QueryClient m_pointerQueries;
    bool m_waiting = false;
    bool m_failed = false; // The last fetch failed. Its message stays until a fetch succeeds.
    /// The tile that was fetched last, its corner in the picture, its samples, and their colours.
    Tile m_tile;
    QPointF m_tileCorner;
    Answer m_samples;
    QImage m_image;
};

} // namespace cldeck
