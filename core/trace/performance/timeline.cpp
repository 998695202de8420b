#include "core/trace/performance/timeline.h"

#include <array>

namespace cldeck {

namespace {

/// Finds the last span that starts before `time`, as `from` must. Steps double, so a near one is found quickly.
const Span* lastBefore(const Span* from, const Span* end, std::uint64_t time)
{
    std::ptrdiff_t step = 1;
    for (; step < end - from && from[step].start < time; step *= 2)
        from += step;
    return std::ranges::lower_bound(from + 1, from + std::min(step, end - from), time, {}, &Span::start) - 1;
}

} // namespace

Message labelOf(Work work)
{
    return std::array{Message::tr("Call"),           Message::tr("Waiting"),       Message::tr("cldeck's recorder"),
                      Message::tr("Build"),          Message::tr("Kernel"),        Message::tr("Host to device"),
                      Message::tr("Device to host"), Message::tr("On the device"), Message::tr("Marker"),
                      Message::tr("Named range")}
        .at(static_cast<std::size_t>(work));
}

std::span<const Span> TimelineRow::during(const Period& period) const
{
    const auto first = std::ranges::lower_bound(spans, period.start, {}, &Span::end);
    return {first, std::ranges::upper_bound(first, spans.end(), period.end, {}, &Span::start)};
}

const TimedCommand* Timeline::commandOf(trace::CallIndex call) const
{
    const auto found = std::ranges::lower_bound(commands, call, {}, &TimedCommand::call);
    return found != commands.end() && found->call == call ? &*found : nullptr;
}

std::uint32_t TimelineBuilder::groupOf(const Group& group)
{
    const auto [place, isNew] = m_groups.try_emplace(group, m_timeline.groups.size());
    if (isNew)
        m_timeline.groups.push_back(group);
    return place->second;
}

std::uint32_t TimelineBuilder::addDevice(TimelineDevice device)
{
    m_timeline.devices.push_back(std::move(device));
    return static_cast<std::uint32_t>(m_timeline.devices.size() - 1);
}

std::uint32_t TimelineBuilder::addLane(Message title, std::uint32_t device)
{
    const auto lane = static_cast<std::uint32_t>(m_lanes.size());
    m_lanes.push_back({std::move(title), lane, device});
    return lane;
}

void TimelineBuilder::addCall(std::uint32_t lane, const Span& span)
{
    m_lanes[lane].spans.push_back(span);
    m_timeline.whole.end = std::max(m_timeline.whole.end, span.end);
}

void TimelineBuilder::addCommand(TimedCommand command, std::span<const trace::CallIndex> waits)
{
    command.firstWait = static_cast<std::uint32_t>(m_timeline.waits.size());
    command.waitCount = static_cast<std::uint32_t>(waits.size());
    m_timeline.waits.insert(m_timeline.waits.end(), waits.begin(), waits.end());
    m_timeline.commands.push_back(command);
    addCall(command.row, command);
}

std::uint32_t TimelineBuilder::layOut(TimelineRow& lane)
{
    constexpr std::size_t rowLimit = 16;
    // The host's and device's clocks are aligned no better than this, so a smaller overlap is ignored.
    constexpr std::uint64_t jitter = 2000;
    std::vector<Span> spans = std::exchange(lane.spans, {});
    const auto order = [](const Span& span) { return std::pair(span.start, span.call); };
    if (!std::ranges::is_sorted(spans, {}, order))
        std::ranges::sort(spans, {}, order);

    auto& rows = m_timeline.rows;
    const std::size_t first = rows.size();
    rows.push_back(lane);
    rows.back().spans.reserve(spans.size());
    const auto busyUntil = [](const TimelineRow& row) { return row.spans.empty() ? 0 : row.spans.back().end; };
    for (Span span : spans) {
        const std::span own = std::span(rows).subspan(first);
        auto index = static_cast<std::size_t>(
            std::ranges::find_if(own, [&](const TimelineRow& row) { return busyUntil(row) <= span.start + jitter; }) -
            own.begin());
        if (index == rowLimit)
            index = static_cast<std::size_t>(std::ranges::min_element(own, {}, busyUntil) - own.begin());
        else if (index == own.size())
            rows.push_back(lane);
        TimelineRow& row = rows[first + index];
        span.start = std::max(span.start, busyUntil(row));
        span.end = std::max(span.end, span.start);
        row.spans.push_back(span);
        if (lane.device != trace::none)
            std::ranges::lower_bound(m_timeline.commands, span.call, {}, &TimedCommand::call)->row =
                static_cast<std::uint32_t>(first + index);
    }
    return static_cast<std::uint32_t>(first);
}

Timeline TimelineBuilder::finish(Period least)
{
    std::ranges::sort(m_lanes, {}, [](const TimelineRow& lane) { return std::pair(lane.device + 1, lane.lane); });
    std::vector<std::uint32_t> firstRows(m_lanes.size());
    for (TimelineRow& lane : m_lanes)
        firstRows[lane.lane] = layOut(lane);
    for (TimedCommand& command : m_timeline.commands)
        command.callRow = command.callRow != trace::none ? firstRows[command.callRow] : trace::none;
    m_timeline.whole = {least.start, std::max({least.start + 1, least.end, m_timeline.whole.end})};
    return std::move(m_timeline);
}

void foldRow(const TimelineRow& row, const Period& shown, std::uint64_t least, std::vector<Block>& into)
{
    const std::span<const Span> spans = row.during(shown);
    const Span* const end = spans.data() + spans.size();
    for (const Span* first = spans.data(); first != end;) {
        const Span* last = first;
        // Spans do not overlap, so of those that start within reach, only the last can be a wide one.
        for (bool grows = first->length() < least; grows;) {
            const Span* reached = lastBefore(last, end, last->end + least);
            grows = reached != last && reached->length() < least;
            last = grows || reached == last ? reached : reached - 1;
        }
        into.push_back({{first->start, last->end}, first, static_cast<std::uint64_t>(last - first) + 1});
        first = last + 1;
    }
}

} // namespace cldeck
