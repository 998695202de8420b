#include "core/trace/ledger/ordering.h"

#include <algorithm>

namespace cldeck {

void Ordering::join(Clock& into, const Clock& other)
{
    into.resize(std::max(into.size(), other.size()));
    for (std::size_t lane = 0; lane < other.size(); ++lane)
        into[lane] = std::max(into[lane], other[lane]);
}

void Ordering::setOutOfOrder(trace::ObjectIndex queue, bool outOfOrder)
{
    Queue& state = m_queues[queue];
    state.outOfOrder = outOfOrder;
    state.barrier = state.all;
}

void Ordering::begin(trace::ObjectIndex queue)
{
    m_queue = &m_queues[queue];
    m_clock = m_host;
    join(m_clock, m_queue->outOfOrder ? m_queue->barrier : m_queue->all);
}

void Ordering::waitFor(trace::ObjectIndex event)
{
    // An unknown event belongs to an extension's command, which may come after anything.
    const auto known = m_events.find(event);
    join(m_clock, known != m_events.end() ? known->second : m_lanes);
}

void Ordering::waitForWholeQueue()
{
    join(m_clock, m_queue->all);
}

std::uint32_t Ordering::chooseLane(std::uint32_t preferred)
{
    // With a limit on lanes, each command costs the same however long the trace is.
    constexpr std::uint32_t laneLimit = 128;
    m_clock.resize(m_lanes.size());
    if (preferred != 0 && m_clock[preferred] == m_lanes[preferred])
        return preferred;
    const auto count = static_cast<std::uint32_t>(m_lanes.size());
    for (std::uint32_t lane = 1; lane < count; ++lane) {
        if (m_clock[lane] == m_lanes[lane])
            return lane;
    }
    if (count == laneLimit)
        return 1 + (preferred % (laneLimit - 1));
    m_lanes.push_back(0);
    m_clock.push_back(0);
    return count;
}

Ordering::Step Ordering::end(trace::ObjectIndex event, bool isBarrier)
{
    const std::uint32_t lane = m_queue->lane = chooseLane(m_queue->lane);
    m_clock[lane] = ++m_lanes[lane];
    join(m_queue->all, m_clock);
    if (isBarrier)
        m_queue->barrier = m_clock;
    if (event != trace::none)
        m_events[event] = m_clock;
    return {lane, m_clock[lane]};
}

void Ordering::hostAwaitedEvent(trace::ObjectIndex event)
{
    const auto known = m_events.find(event);
    join(m_host, known != m_events.end() ? known->second : m_lanes);
}

bool Ordering::hostHasAwaited(trace::ObjectIndex event) const
{
    const auto known = m_events.find(event);
    Clock both = m_host;
    join(both, known != m_events.end() ? known->second : Clock());
    return both == m_host;
}

void Ordering::signal(trace::ObjectIndex semaphore)
{
    if (m_earlyWaits.erase(semaphore) == 0) {
        m_signals[semaphore] = m_clock;
        return;
    }
    // What comes after the wait is not known any more, so everything from now on is taken to.
    hostAwaitedCommand();
    userEventSet();
}

void Ordering::waitForSignal(trace::ObjectIndex semaphore)
{
    if (const auto signalled = m_signals.extract(semaphore)) {
        join(m_clock, signalled.mapped());
    } else {
        // Like a user event, the signal can come at any later time, perhaps from another API.
        m_pendingUserEvents += m_earlyWaits.insert(semaphore).second ? 1U : 0U;
        m_clock[0] = ++m_lanes[0];
    }
}

void Ordering::userEventMade(trace::ObjectIndex event)
{
    m_events[event] = {++m_lanes[0]};
    ++m_pendingUserEvents;
}

void Ordering::userEventSet()
{
    m_pendingUserEvents = std::max(m_pendingUserEvents, 1U) - 1;
    if (m_pendingUserEvents == 0)
        m_settled = m_lanes[0];
}

void Ordering::forget(trace::ObjectIndex object)
{
    m_events.erase(object);
}

} // namespace cldeck
