// Where things are on the timeline, and what the mouse and the keys do there.
#include "ui/analysis/timeline_view.h"

#include "core/base/units.h"
#include "core/trace/calls/call_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QHelpEvent>
#include <QScrollBar>
#include <QToolTip>

namespace cldeck {

namespace {

constexpr int scrollSteps = 1 << 30;

} // namespace

TimelineView::TimelineView()
{
    setObjectName("timeline");
    setLiveName(this, [] { return tr("Timeline"); });
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    onTheme(this, [this] { viewport()->update(); });
    onLanguage(this, [this] { viewport()->update(); });
    connect(horizontalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
        const double share = static_cast<double>(horizontalScrollBar()->sliderPosition()) / scrollSteps;
        const auto start =
            timeline().whole.start + static_cast<std::uint64_t>(share * static_cast<double>(timeline().whole.length()));
        showPeriod({start, start + m_shown.length()});
    });
}

void TimelineView::display(std::shared_ptr<const Hotspots> hotspots)
{
    m_hotspots = std::move(hotspots);
    m_range.reset();
    m_call = trace::none;
    showPeriod({0, UINT64_MAX});
}

void TimelineView::setRange(const std::optional<Period>& range)
{
    m_range = range;
    viewport()->update();
}

void TimelineView::setCall(trace::CallIndex call, bool reveal)
{
    m_call = call;
    viewport()->update();
    const Place command = placeOf(call, m_onDevice || reveal);
    const auto [row, span] = command.span != nullptr ? command : placeOf(call, false);
    if (span == nullptr)
        return;
    const std::uint64_t margin = reveal ? std::max<std::uint64_t>(4 * span->length(), 20'000) : m_shown.length() / 2;
    if (reveal || !span->touches(m_shown))
        showPeriod({span->start - std::min(span->start, margin), span->start + margin + (reveal ? span->length() : 0)});
    const int top = static_cast<int>(row) * rowHeight();
    verticalScrollBar()->setValue(
        std::clamp(verticalScrollBar()->value(), std::min(top, top + (2 * rowHeight()) - viewport()->height()), top));
}

void TimelineView::showPeriod(const Period& period)
{
    const Period whole = m_hotspots ? timeline().whole : Period{0, 1};
    const std::uint64_t length = std::min(std::max<std::uint64_t>(period.length(), 100), whole.length());
    m_shown.start = std::clamp(period.start, whole.start, whole.end - length);
    m_shown.end = m_shown.start + length;
    updateScrollBars();
    viewport()->update();
}

void TimelineView::zoom(double factor, double aroundX)
{
    const auto fixed = static_cast<double>(timeAt(aroundX));
    const double length = std::max(100.0, static_cast<double>(m_shown.length()) / factor);
    const double start = std::max(
        0.0, fixed - ((fixed - static_cast<double>(m_shown.start)) * length / static_cast<double>(m_shown.length())));
    showPeriod({static_cast<std::uint64_t>(start),
                static_cast<std::uint64_t>(start) + static_cast<std::uint64_t>(std::min(length, 1e18))});
}

void TimelineView::updateScrollBars()
{
    const Period whole = m_hotspots ? timeline().whole : m_shown;
    const auto steps = [&whole](std::uint64_t time) {
        return static_cast<int>(static_cast<double>(time) /
                                static_cast<double>(std::max<std::uint64_t>(whole.length(), 1)) * scrollSteps);
    };
    horizontalScrollBar()->setRange(0, steps(whole.length() - m_shown.length()));
    horizontalScrollBar()->setPageStep(std::max(1, steps(m_shown.length())));
    horizontalScrollBar()->setSingleStep(std::max(1, steps(m_shown.length()) / 10));
    horizontalScrollBar()->setValue(steps(m_shown.start - whole.start));
    verticalScrollBar()->setRange(0, (((m_hotspots ? static_cast<int>(timeline().rows.size()) : 0) + 1) * rowHeight()) -
                                         viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(rowHeight());
}

void TimelineView::resizeEvent(QResizeEvent*)
{
    updateScrollBars();
}

void TimelineView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        m_titleWidth.reset();
    QAbstractScrollArea::changeEvent(event);
}

int TimelineView::titleWidth() const
{
    if (!m_titleWidth)
        m_titleWidth = characterWidth(*this) * 22;
    return *m_titleWidth;
}

double TimelineView::pixelTime() const
{
    return static_cast<double>(m_shown.length()) / std::max(1, viewport()->width() - titleWidth());
}

QPointF TimelineView::pointOf(std::uint32_t row, std::uint64_t time) const
{
    const double x = static_cast<double>(static_cast<std::int64_t>(time - m_shown.start)) / pixelTime();
    // Clamped, because Qt draws slowly or not at all far outside the viewport.
    return {titleWidth() + std::clamp(x, -1e4, 1e4 + viewport()->width()),
            ((row + 1.5) * rowHeight()) - verticalScrollBar()->value()};
}

std::uint64_t TimelineView::timeAt(double x) const
{
    return std::min(m_shown.end,
                    m_shown.start + static_cast<std::uint64_t>(std::max(0.0, x - titleWidth()) * pixelTime()));
}

std::optional<Block> TimelineView::blockAt(const QPointF& point) const
{
    const auto row = static_cast<std::size_t>((point.y() + verticalScrollBar()->value()) / rowHeight()) - 1;
    if (!m_hotspots || point.y() < rowHeight() || point.x() < titleWidth() || row >= timeline().rows.size())
        return std::nullopt;
    std::vector<Block> blocks;
    foldRow(timeline().rows[row], m_shown, static_cast<std::uint64_t>(3 * pixelTime()), blocks);
    for (const double reach : {0.0, 3.0}) {
        const auto found = std::ranges::find_if(blocks, [&](const Block& block) {
            return block.touches({timeAt(point.x() - reach), timeAt(point.x() + reach)});
        });
        if (found != blocks.end())
            return *found;
    }
    return std::nullopt;
}

TimelineView::Place TimelineView::placeOf(trace::CallIndex call, bool onDevice) const
{
    const TimedCommand* command = m_hotspots && onDevice ? timeline().commandOf(call) : nullptr;
    if (command == nullptr &&
        (onDevice || !m_hotspots || !m_hotspots->trace || call >= m_hotspots->trace->calls().size()))
        return {};
    const Period period = command != nullptr
                              ? Period{command->start, command->end}
                              : Period{m_hotspots->trace->calls()[call].start, m_hotspots->trace->calls()[call].start};
    for (std::uint32_t row = 0; row < timeline().rows.size(); ++row) {
        // The span may have been moved a little, so as not to overlap the one before it.
        const auto near = timeline().rows[row].during({period.start, period.end + 2000});
        if (const auto found = std::ranges::find(near, call, &Span::call);
            found != near.end() && timeline().groups[found->group].work != Work::Range &&
            (timeline().rows[row].device != trace::none) == onDevice)
            return {row, &*found};
    }
    return {};
}

QString TimelineView::tipFor(const Block& block) const
{
    const QString time =
        tr("%1, from %2").arg(translated(formatDuration(block.length())), translated(formatDuration(block.start)));
    if (block.count > 1)
        return translated(Message::tr("%1 {event|events}", nullptr, block.count)) + "\n" + time;
    const Group& group = timeline().groups[block.first->group];
    QStringList lines = {qs(group.name + " " + group.sizes()),
                         translated(joined(nameOfCall(*m_hotspots, block.first->call), " · ", labelOf(group.work))),
                         time};
    if (const TimedCommand* command = timeline().commandOf(block.first->call);
        command != nullptr && command->bytes > 0 && movesMemory(group.work))
        lines << translated(
            joined(formatBytes(command->bytes), ", ", formatBandwidth(command->bytes, command->length())));
    if (m_hotspots->trace)
        lines << qs(CallText(*m_hotspots->trace, block.first->call).arguments()).left(160);
    return lines.join('\n');
}

bool TimelineView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto block = blockAt(help->pos());
    const auto row = static_cast<std::size_t>((help->y() + verticalScrollBar()->value()) / rowHeight()) - 1;
    const bool onTitle = m_hotspots && help->x() < titleWidth() && row < timeline().rows.size();
    QToolTip::showText(help->globalPos(),
                       block     ? plainTip(tipFor(*block))
                       : onTitle ? plainTip(translated(timeline().rows[row].title))
                                 : QString(),
                       viewport());
    return true;
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    const QPoint wheel = event->angleDelta();
    if (event->position().x() < titleWidth()) {
        QAbstractScrollArea::wheelEvent(event);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || wheel.x() != 0) {
        const double start =
            std::max(0.0, static_cast<double>(m_shown.start) - ((wheel.x() + wheel.y()) * pixelTime()));
        showPeriod({static_cast<std::uint64_t>(start), static_cast<std::uint64_t>(start) + m_shown.length()});
    } else {
        zoom(std::pow(1.5, wheel.y() / 120.0), event->position().x());
    }
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    m_dragging = false;
    m_pressedX = event->button() == Qt::LeftButton && m_hotspots ? std::optional(event->position().x()) : std::nullopt;
    const auto block = blockAt(event->position());
    if (block && block->count == 1 && event->button() == Qt::RightButton)
        emit callChosen(block->first->call);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedX || (!m_dragging && std::abs(event->position().x() - *m_pressedX) < 4))
        return;
    m_dragging = true;
    setRange(Period{timeAt(std::min(*m_pressedX, event->position().x())),
                    timeAt(std::max(*m_pressedX, event->position().x()))});
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!std::exchange(m_pressedX, {}))
        return;
    const auto block = blockAt(event->position());
    if (m_dragging || !block) {
        emit rangeChosen(m_dragging && m_range && m_range->length() > 0 ? m_range : std::nullopt);
    } else if (block->count == 1 && timeline().groups[block->first->group].work == Work::Range) {
        emit rangeChosen(Period{block->start, block->end});
    } else if (block->count == 1) {
        m_onDevice = timeline().groups[block->first->group].work > Work::Build;
        emit callChosen(block->first->call);
    }
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const auto block = blockAt(event->position());
    if (block && block->count == 1)
        emit callActivated();
    else if (block)
        showPeriod({block->start - std::min(block->start, block->length() / 10), block->end + (block->length() / 10)});
}

void TimelineView::step(int spans, int rows)
{
    auto [row, span] = placeOf(m_call, m_onDevice);
    if (span == nullptr)
        std::tie(row, span) = std::pair(placeOf(m_call, !m_onDevice).row, placeOf(m_call, !m_onDevice).span);
    if (timeline().rows.empty())
        return;
    const TimelineRow& target = timeline().rows[static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(row) + rows, 0, std::ssize(timeline().rows) - 1))];
    if (target.spans.empty())
        return;
    const std::ptrdiff_t here =
        span != nullptr && rows == 0
            ? span - target.spans.data() + spans
            : std::ranges::lower_bound(target.spans, span != nullptr ? span->start : m_shown.start, {}, &Span::end) -
                  target.spans.begin();
    m_onDevice = target.device != trace::none;
    emit callChosen(
        target.spans[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(here, 0, std::ssize(target.spans) - 1))].call);
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    const int key = m_hotspots ? event->key() : 0;
    const Place command = placeOf(m_call, true);
    const Span* chosen = command.span != nullptr ? command.span : placeOf(m_call, false).span;
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 0.5 : 2,
             pointOf(0, chosen != nullptr && chosen->touches(m_shown) ? chosen->start
                                                                      : m_shown.start + (m_shown.length() / 2))
                 .x());
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const std::optional<Period> from = chosen != nullptr ? m_range.value_or(*chosen) : m_range;
        step(key == Qt::Key_Left ? -1 : 1, 0);
        if (const Span* reached = placeOf(m_call, m_onDevice).span;
            event->modifiers().testFlag(Qt::ShiftModifier) && from && reached != nullptr)
            emit rangeChosen(Period{std::min(from->start, reached->start), std::max(from->end, reached->end)});
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        step(0, key == Qt::Key_Up ? -1 : 1);
    } else if (key == Qt::Key_Home) {
        showPeriod(timeline().whole);
    } else if (key == Qt::Key_Escape) {
        emit rangeChosen({});
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit callActivated();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace cldeck
