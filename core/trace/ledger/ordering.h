// Which commands are certain to have ended before which, by queues, events, barriers and the host's waits.
//
// Each command is a step in a lane: an in-order queue is one lane, and an out-of-order queue takes as many as it has
// commands side by side. A command's clock holds the last step of each lane that it comes after. Where a trace cannot
// tell, an order is assumed, so that a correct program gets no false reports.
#pragma once

#include "core/trace/format/objects.h"

#include <set>

namespace cldeck {

class Ordering {
public:
    using Clock = std::vector<std::uint32_t>;

    struct Step {
        std::uint32_t lane = 0;
        std::uint32_t number = 0;

        [[nodiscard]] bool precedes(const Clock& clock) const { return lane < clock.size() && clock[lane] >= number; }
    };

    void setOutOfOrder(trace::ObjectIndex queue, bool outOfOrder);

    // A command is reported in three parts: begin(), any number of waitFor(), and end().
    void begin(trace::ObjectIndex queue);
    void waitFor(trace::ObjectIndex event);
    void waitForWholeQueue();
    /// `event` is the command's own, or `none`. If `isBarrier`, the queue's later commands come after this one.
    Step end(trace::ObjectIndex event, bool isBarrier);

    /// The clock of the command that was last begun.
    [[nodiscard]] const Clock& clock() const { return m_clock; }
    /// Whether the current command waits for a user event, which the host may set at any later time.
    [[nodiscard]] bool waitsForUserEvent() const { return m_clock[0] > m_settled; }
    [[nodiscard]] const Clock& host() const { return m_host; }

    void hostAwaitedCommand() { join(m_host, m_clock); }
    void hostAwaitedEvent(trace::ObjectIndex event);
    void hostAwaitedQueue(trace::ObjectIndex queue) { join(m_host, m_queues[queue].all); }
    [[nodiscard]] bool hostHasAwaited(trace::ObjectIndex event) const;

    /// The command that was last begun signals a semaphore, after its end(); or waits for one, before that.
    void signal(trace::ObjectIndex semaphore);
    void waitForSignal(trace::ObjectIndex semaphore);

    void userEventMade(trace::ObjectIndex event);
    void userEventSet();
    void forget(trace::ObjectIndex object);

private:
    struct Queue {
        bool outOfOrder = false;
        std::uint32_t lane = 0;
        Clock all = {};
        Clock barrier = {};
    };

    static void join(Clock& into, const Clock& other);
    std::uint32_t chooseLane(std::uint32_t preferred);

    std::unordered_map<trace::ObjectIndex, Queue> m_queues;
    std::unordered_map<trace::ObjectIndex, Clock> m_events;
    std::unordered_map<trace::ObjectIndex, Clock> m_signals;
    std::set<trace::ObjectIndex> m_earlyWaits; // Semaphores whose signal had not been enqueued at their wait.
    Queue* m_queue = nullptr;
    Clock m_lanes = {0}; // The last step of each lane. Lane 0 counts user events instead.
    Clock m_clock = {0};
    Clock m_host = {0};
    std::uint32_t m_pendingUserEvents = 0;
    std::uint32_t m_settled = 0; // Every user event up to this one has been set.
};

} // namespace cldeck
