// A second pass over a trace's calls, which tracks the state that they build up and finds problems in it.
#pragma once

#include "core/trace/ledger/argument_checks.h"
#include "core/trace/ledger/lent_memory.h"
#include "core/trace/ledger/memory_ledger.h"
#include "core/trace/ledger/trace_checks.h"

namespace cldeck {

struct ObjectState {
    /// The context, program, parent buffer or queue that this object keeps alive.
    trace::ObjectIndex owner = trace::none;
    trace::ObjectIndex context = trace::none;
    trace::CallIndex released = trace::none; // When the application gave up its last reference.
    std::uint32_t references = 0;
    std::uint32_t dependants = 0;
};

class Ledger {
public:
    /// Depth::Problems uses no memory per call.
    enum class Depth : std::uint8_t { Problems, Views };

    Ledger(const trace::Trace& trace, Depth depth);

    /// Follows up to this many more calls. It stops at one that has not returned, unless the trace is `final`: read to
    /// its end, and no longer growing. Returns false once caught up.
    bool advance(std::uint64_t calls, bool final);
    /// Follows the calls up to and including `call`. The trace must not be growing.
    void followThrough(trace::CallIndex call) { advance(call < m_next ? 0 : call + 1 - m_next, true); }
    [[nodiscard]] trace::CallIndex followed() const { return m_next; }

    [[nodiscard]] const trace::Trace& trace() const { return m_trace; }
    /// The problems that need no kernel's source. source_checks.h adds the others.
    [[nodiscard]] const ProblemLog& problems() const { return m_problems; }
    /// Set for a sanitized run, once the ledger has reached its end.
    [[nodiscard]] const std::optional<TraceChecks>& checks() const { return m_checks; }
    [[nodiscard]] const auto& suspicions() const { return m_arguments.suspicions(); }

    /// Whether the host has waited for the event's command, or is taken to have.
    [[nodiscard]] bool wasAwaited(trace::ObjectIndex event) const { return m_ordering.hostHasAwaited(event); }

    [[nodiscard]] const MemoryLedger& memory() const { return m_memory; }
    [[nodiscard]] ObjectState stateOf(trace::ObjectIndex object) const
    {
        return object < m_objects.size() ? m_objects[object] : ObjectState();
    }

    // The following queries need Depth::Views. Their lists are in chronological order.
    /// The application's own reference count, once `call` has returned.
    [[nodiscard]] std::uint32_t referencesAt(trace::ObjectIndex object, trace::CallIndex call) const;
    [[nodiscard]] std::span<const trace::CallIndex> callsOn(trace::ObjectIndex object) const;
    [[nodiscard]] std::span<const trace::CallIndex> commandsOf(trace::ObjectIndex queue) const;
    /// The objects of one kind in a context. For `none`, these are the contexts and devices.
    [[nodiscard]] std::span<const trace::ObjectIndex> membersOf(trace::ObjectIndex context,
                                                                trace::ObjectKind kind) const;

private:
    /// A command in a command buffer, with the memory of its arguments if it is a launch.
    struct BufferedCommand {
        trace::CallIndex call = 0;
        trace::ObjectIndex kernel = trace::none;
        std::vector<MemoryIndex> memories = {};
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
    void bindMemories(trace::CallIndex call, trace::ObjectIndex kernel, std::vector<MemoryIndex>& memories);
    void launch(trace::CallIndex call, trace::ObjectIndex kernel, std::span<const MemoryIndex> memories,
                Ordering::Step step);
    void addToCommandBuffer(const trace::CallFields& call, trace::ObjectIndex buffer);
    void runCommandBuffer(const trace::CallFields& call, Ordering::Step step);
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
    bool m_hasDestructors = false; // Whether the application has set a destructor's callback.
    ProblemLog m_problems;
    std::optional<TraceChecks> m_checks;
    Ordering m_ordering;
    MemoryLedger m_memory;
    ArgumentChecks m_arguments{m_trace, m_memory, m_problems};
    LentMemory m_lent{m_trace, m_ordering, m_memory, m_problems};
    std::unordered_map<trace::ObjectIndex, std::vector<BufferedCommand>> m_commandBuffers;
    std::vector<MemoryIndex> m_launchMemories; // Kept between launches, to save an allocation.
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
