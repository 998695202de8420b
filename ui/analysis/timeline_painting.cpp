// Paints one frame of the timeline. The cost grows with the pixels, and not with the number of events.
#include "core/base/units.h"
#include "ui/analysis/timeline_view.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QScrollBar>

namespace cldeck {

namespace {

void drawArrow(QPainter& painter, const QPointF& from, const QPointF& to)
{
    painter.drawLine(from, to);
    const QLineF back(to, from);
    painter.drawPolygon(QPolygonF{to, to + QLineF::fromPolar(7, back.angle() + 22).p2(),
                                  to + QLineF::fromPolar(7, back.angle() - 22).p2()});
}

} // namespace

QColor colourOf(std::optional<Work> work)
{
    using enum Role;
    return colour(
        work ? std::array{Muted, Warning, Inactive, Keyword, Accent, Success, Type, Literal, Muted, Builtin}.at(
                   static_cast<std::size_t>(*work))
             : Border);
}

void TimelineView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colour(Role::Base));
    m_arrows = 0;
    if (!m_hotspots)
        return;
    paintRuler(painter);
    std::vector<trace::CallIndex> commands;
    const int first = verticalScrollBar()->value() / rowHeight();
    for (int row = first; row < std::ssize(timeline().rows) && row <= first + (viewport()->height() / rowHeight());
         ++row)
        paintRow(painter, static_cast<std::uint32_t>(row), commands);

    painter.setClipRect(viewport()->rect().adjusted(titleWidth(), rowHeight(), 0, 0));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colour(Role::Inactive));
    painter.setBrush(colour(Role::Inactive));
    // More arrows would hide what they point to.
    constexpr std::size_t arrowLimit = 40;
    for (const trace::CallIndex call : commands.size() <= arrowLimit ? commands : std::vector<trace::CallIndex>())
        paintArrowsTo(painter, *timeline().commandOf(call));
    paintSelection(painter);
    painter.setClipping(false);
    paintRange(painter);
}

void TimelineView::paintRuler(QPainter& painter) const
{
    const double least = pixelTime() * fontMetrics().horizontalAdvance("+000.000 ms  ");
    const double decade = std::pow(10, std::floor(std::log10(std::max(least, 1.0))));
    const auto pitch = static_cast<std::uint64_t>(decade * (least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10));
    // Far into a trace, three digits would not tell the ticks apart. The labels are then offsets from the first tick.
    const std::uint64_t first = (m_shown.start + pitch - 1) / pitch * pitch;
    const std::uint64_t base = m_shown.end / pitch >= 100 ? first : 0;
    painter.setPen(colour(Role::Muted));
    if (base != 0) {
        const TimeUnit unit = timeUnitFor(static_cast<double>(base));
        const int decimals =
            std::max(0, static_cast<int>(std::ceil(std::log10(unit.nanoseconds / static_cast<double>(pitch)))));
        painter.drawText(
            QRect(0, 0, titleWidth() - 6, rowHeight()), Qt::AlignRight | Qt::AlignVCenter,
            translated(unit.pattern.with(
                QString::number(static_cast<double>(base) / unit.nanoseconds, 'f', decimals).toStdString())));
    }
    for (std::uint64_t time = first; time <= m_shown.end && time >= first; time += pitch) {
        const int x = qRound(pointOf(0, time).x());
        painter.fillRect(x, 4, 1, viewport()->height(), colour(Role::Stripe).darker(105));
        painter.drawText(QRect(x + 4, 0, 200, rowHeight()), Qt::AlignVCenter,
                         (base != 0 ? "+" : "") + translated(formatDuration(time - base)));
    }
    painter.fillRect(0, rowHeight() - 1, viewport()->width(), 1, colour(Role::Border));
    painter.fillRect(titleWidth() - 1, 0, 1, viewport()->height(), colour(Role::Border));
}

void TimelineView::paintRow(QPainter& painter, std::uint32_t row, std::vector<trace::CallIndex>& commands) const
{
    const TimelineRow& spans = timeline().rows[row];
    const int height = blockHeight();
    const int top = qRound(pointOf(row, 0).y()) - (height / 2);
    const int left = titleWidth();
    const QFontMetrics metrics = fontMetrics();
    painter.setClipRect(viewport()->rect().adjusted(0, rowHeight(), 0, 0));
    if (row == 0 || timeline().rows[row - 1].lane != spans.lane) {
        painter.fillRect(0, top - 8, viewport()->width(), row > 0 ? 1 : 0, colour(Role::Border));
        painter.setPen(colour(Role::Text));
        painter.drawText(QRect(6, top, left - 10, height), Qt::AlignVCenter,
                         metrics.elidedText(translated(spans.title), Qt::ElideRight, left - 10));
    }

    std::vector<Block> blocks;
    const double scale = 1 / pixelTime();
    foldRow(spans, m_shown, static_cast<std::uint64_t>(3 / scale), blocks);
    const int digitWidth = metrics.horizontalAdvance('0');
    const int leastForName = 3 * metrics.height();
    painter.setPen(colour(Role::OnAccent));
    for (const Block& block : blocks) {
        const Period visible = block.within(m_shown);
        const int from = left + static_cast<int>(static_cast<double>(visible.start - m_shown.start) * scale);
        const int to = left + static_cast<int>(static_cast<double>(visible.end - m_shown.start) * scale);
        const Group& group = timeline().groups[block.first[block.count / 2].group];
        // A folded block is lower, so that it is not taken for one long event.
        const int inset = block.count > 1 ? 2 : 0;
        const QRect box(from, top + inset, std::max(2, to - from - 1), height - (2 * inset));
        painter.fillRect(box, colourOf(group.work));
        if (spans.device != trace::none && block.count == 1)
            commands.push_back(block.first->call);
        if (box.width() < (block.count > 1 ? 2 * digitWidth : leastForName))
            continue;
        const QString count = QString::number(block.count);
        if (block.count > 1 && box.width() < (count.size() + 1) * digitWidth)
            continue;
        const QString name =
            block.count > 1 ? translated(Message::tr("%1 {event|events}", nullptr, block.count)) : qs(group.name);
        const bool brief = block.count > 1 && metrics.horizontalAdvance(name) > box.width() - 6;
        painter.drawText(box.adjusted(3, -2, -3, 2), Qt::AlignVCenter,
                         brief ? count : metrics.elidedText(name, Qt::ElideRight, box.width() - 6));
    }
}

void TimelineView::paintArrowsTo(QPainter& painter, const TimedCommand& command)
{
    const QPointF edge(0, blockHeight() / 2.0);
    if (command.callRow != trace::none) {
        drawArrow(painter, pointOf(command.callRow, command.called) + edge, pointOf(command.row, command.start) - edge);
        ++m_arrows;
    }
    QPen pen = painter.pen();
    painter.setPen(QPen(pen.color(), pen.widthF(), Qt::DashLine));
    for (const trace::CallIndex wait : timeline().waitsOf(command)) {
        const TimedCommand* earlier = timeline().commandOf(wait);
        // A user event has no command, so the arrow starts at its call.
        if (const Place place = earlier != nullptr ? Place{earlier->row, earlier} : placeOf(wait, false);
            place.span != nullptr) {
            drawArrow(painter, pointOf(place.row, place.span->end), pointOf(command.row, command.start));
            ++m_arrows;
        }
    }
    painter.setPen(pen);
}

void TimelineView::paintSelection(QPainter& painter)
{
    painter.setPen(QPen(colour(Role::Text), 1.5));
    painter.setBrush(colour(Role::Text));
    if (const TimedCommand* command = timeline().commandOf(m_call)) {
        paintArrowsTo(painter, *command);
        const auto later = std::span(command + 1, timeline().commands.data() + timeline().commands.size());
        for (const TimedCommand& other : later.first(std::min<std::size_t>(later.size(), 200))) {
            if (std::ranges::count(timeline().waitsOf(other), m_call) > 0)
                paintArrowsTo(painter, other);
        }
    }
    painter.setBrush(Qt::NoBrush);
    for (const bool onDevice : {false, true}) {
        const QPointF corner(1, (blockHeight() / 2.0) + 1);
        if (const auto [row, span] = placeOf(m_call, onDevice); span != nullptr)
            painter.drawRect(QRectF(pointOf(row, span->start) - corner, pointOf(row, span->end) + corner));
    }
}

void TimelineView::paintRange(QPainter& painter) const
{
    if (!m_range || !m_range->touches(m_shown))
        return;
    const Period visible = m_range->within(m_shown);
    const QRectF band(QPointF(pointOf(0, visible.start).x(), 0),
                      QPointF(pointOf(0, visible.end).x() + 1, viewport()->height()));
    QColor tint = colour(Role::Accent);
    tint.setAlpha(40);
    painter.fillRect(band, tint);
    const QString length = translated(formatDuration(m_range->length()));
    QRectF label(0, 8, fontMetrics().horizontalAdvance(length) + 12, blockHeight());
    label.moveLeft(std::min(band.center().x() - (label.width() / 2), viewport()->width() - label.width()));
    painter.fillRect(label, colour(Role::Accent));
    painter.setPen(colour(Role::OnAccent));
    painter.drawText(label, Qt::AlignCenter, length);
}

} // namespace cldeck
