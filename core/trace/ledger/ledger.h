// Follows a trace's calls once more, for the state that they build up and for what is wrong with it.
#pragma once

#include "core/trace/ledger/memory_ledger.h"

namespace cldeck {

struct ObjectState {
    trace::ObjectIndex owner = trace::none; // What it keeps alive: its context, program, parent buffer or queue.
    trace::ObjectIndex context = trace::none;
    trace::CallIndex released = trace::none; // When the application gave up its last reference.
    std::uint32_t references = 0;
    std::uint32_t dependants = 0;
};

class Ledger {
public:
    /// Problems alone take no memory for each call.
    enum class Depth : std::uint8_t { Problems, Views };

    Ledger(const trace::Trace& trace, Depth depth);

    /// Follows up to so many more calls. It stops at one that has not returned, unless the trace is `final`: read to
    /// its end, and no longer growing. False when it has caught up.
    bool advance(std::uint64_t calls, bool final);
    /// For a trace that is not growing.
    void followThrough(trace::CallIndex call) { advance(call < m_next ? 0 : call + 1 - m_next, true); }
    [[nodiscard]] trace::CallIndex followed() const { return m_next; }

    [[nodiscard]] const trace::Trace& trace() const { return m_trace; }
    /// The gravest first, and then by call.
    [[nodiscard]] std::vector<Problem> problems() const;
    [[nodiscard]] const MemoryLedger& memory() const { return m_memory; }
    [[nodiscard]] ObjectState stateOf(trace::ObjectIndex object) const
    {
        return object < m_objects.size() ? m_objects[object] : ObjectState();
    }

    // These need Depth::Views. The lists are in the order of time.
    /// The application's own, once that call has returned.
    [[nodiscard]] std::uint32_t referencesAt(trace::ObjectIndex object, trace::CallIndex call) const;
    [[nodiscard]] std::span<const trace::CallIndex> callsOn(trace::ObjectIndex object) const;
    [[nodiscard]] std::span<const trace::CallIndex> commandsOf(trace::ObjectIndex queue) const;
    /// Of a context. Those of `none` are the contexts and devices.
    [[nodiscard]] std::span<const trace::ObjectIndex> membersOf(trace::ObjectIndex context,
                                                                trace::ObjectKind kind) const;

private:
    /// What a kernel's argument refers to.
    struct Binding {
        bool isSet = false;
        trace::ObjectIndex object = trace::none;
        std::uint64_t address = 0;
    };

    void follow(trace::CallIndex index);
    void setArgument(trace::CallIndex index);
    trace::ObjectIndex use(trace::CallIndex call, std::uint64_t handle);
    void touch(trace::CallIndex call, trace::ObjectIndex object);
    void reportReleased(trace::CallIndex call, trace::ObjectIndex object);
    void reportUnset(trace::CallIndex call, trace::ObjectIndex kernel, std::size_t position);
    void create(const trace::CallFields& call, std::uint64_t handle, trace::ObjectIndex first);
    void count(const trace::CallFields& call, trace::ObjectIndex object);
    void dispose(trace::ObjectIndex object, trace::CallIndex call);
    void synchronise(const trace::CallFields& call, trace::ObjectIndex first);
    void enqueue(const trace::CallFields& call, trace::ObjectIndex queue);
    void launch(const trace::CallFields& call, Ordering::Step step);
    void noteFailure(trace::CallIndex index);
    void finish();
    void findLeaks();
    ObjectState& state(trace::ObjectIndex object);
    [[nodiscard]] trace::ObjectIndex find(trace::CallIndex call, std::uint64_t handle) const
    {
        return handle == 0 ? trace::none : m_trace.processOf(call).handles.find(handle, call);
    }

    const trace::Trace& m_trace;
    bool m_views;
    trace::CallIndex m_next = 0;
    bool m_finished = false;
    ProblemLog m_problems;
    Ordering m_ordering;
    MemoryLedger m_memory;
    std::deque<ObjectState> m_objects;
    std::unordered_map<trace::ObjectIndex, std::vector<Binding>> m_bindings;
    struct {
        std::uint64_t handle = 0;
        const trace::Process* process = nullptr;
        trace::ObjectIndex object = trace::none;
        std::vector<Binding>* bindings = nullptr;
    } m_kernel; // Arguments are set several at a time.

    std::deque<std::vector<trace::CallIndex>> m_calls; // By object.
    std::map<std::pair<trace::ObjectIndex, trace::CallIndex>, std::uint32_t> m_counts;
    std::unordered_map<trace::ObjectIndex, std::vector<trace::CallIndex>> m_commands;
    std::map<std::pair<trace::ObjectIndex, trace::ObjectKind>, std::vector<trace::ObjectIndex>> m_members;
};

} // namespace cldeck
