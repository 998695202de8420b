// The host's threads and the devices' queues along time. The wheel zooms, and a drag measures and selects a range.
#pragma once

#include "core/trace/performance/hotspots.h"

#include <QAbstractScrollArea>

namespace cldeck {

QColor colourOf(std::optional<Work> work);

class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TimelineView();

    /// `hotspots` may be null.
    void display(std::shared_ptr<const Hotspots> hotspots);
    void setRange(const std::optional<Period>& range);
    void setCall(trace::CallIndex call, bool reveal);

    [[nodiscard]] const Period& shown() const { return m_shown; }
    void showPeriod(const Period& period);
    void zoom(double factor, double aroundX);
    /// Returns the position in viewport coordinates.
    [[nodiscard]] QPointF pointOf(std::uint32_t row, std::uint64_t time) const;
    /// The number of arrows in the last frame.
    [[nodiscard]] int arrowCount() const { return m_arrows; }

signals:
    void rangeChosen(const std::optional<cldeck::Period>& range);
    void callChosen(cldeck::trace::CallIndex call);
    void callActivated();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Place {
        std::uint32_t row = 0;
        const Span* span = nullptr;
    };

    // Defined in timeline_painting.cpp.
    void paintRuler(QPainter& painter) const;
    void paintRow(QPainter& painter, std::uint32_t row, std::vector<trace::CallIndex>& commands) const;
    void paintArrowsTo(QPainter& painter, const TimedCommand& command);
    void paintSelection(QPainter& painter);
    void paintRange(QPainter& painter) const;

    [[nodiscard]] const Timeline& timeline() const { return m_hotspots->timeline; }
    [[nodiscard]] int blockHeight() const { return fontMetrics().height() + 4; }
    /// A row is higher than its blocks, to leave room for the arrows.
    [[nodiscard]] int rowHeight() const { return blockHeight() + 16; }
    [[nodiscard]] int titleWidth() const;
    [[nodiscard]] double pixelTime() const;
    [[nodiscard]] std::uint64_t timeAt(double x) const;
    [[nodiscard]] std::optional<Block> blockAt(const QPointF& point) const;
    /// Finds the call on its thread's row, or its command on a queue's row. The span may be null.
    [[nodiscard]] Place placeOf(trace::CallIndex call, bool onDevice) const;
    [[nodiscard]] QString tipFor(const Block& block) const;
    void step(int spans, int rows);
    void updateScrollBars();

    std::shared_ptr<const Hotspots> m_hotspots;
    Period m_shown;
    std::optional<Period> m_range;
    trace::CallIndex m_call = trace::none;
    bool m_onDevice = true; // Whether the arrow keys move from the selected call's command rather than from the call.
    std::optional<double> m_pressedX;
    bool m_dragging = false;
    int m_arrows = 0;
    mutable std::optional<int> m_titleWidth; // Cached, because every point needs it and measuring text is slow.
};

} // namespace cldeck
