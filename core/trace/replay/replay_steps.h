// Reads a trace as a sequence of steps that one queue can run.
//
// That is the order of the calls, except that a command which waits for a user event or a semaphore comes when that is
// set, and so does all that waits for the command.
#pragma once

#include "core/trace/ledger/commands.h"
#include "core/trace/ledger/launch_arguments.h"

#include <list>

namespace cldeck {

struct StepLaunch {
    LaunchShape shape;
    std::vector<RecordedArgument> arguments = {};
    Message obstacle = {}; // Why it cannot be replayed.
};

struct StepTransfer {
    Transfer transfer;
    Bytes pattern = {};     // Of a fill.
    bool isWritten = false; // Whether an unmap ends a mapping for writing.
};

struct TakenContents {
    MemoryIndex memory = trace::none;
    trace::Snapshot snapshot;
};

struct ReplayStep {
    /// `Foreign` is whatever changes memory in a way that is not recorded, such as a native kernel.
    enum class Kind : std::uint8_t { Nothing, Create, Free, Foreign, Transfer, Launch };

    Kind kind = Kind::Nothing;
    trace::CallIndex call = 0;
    std::optional<std::uint64_t> launch = {}; // Its number. A command buffer is a launch without one.
    std::vector<std::variant<StepLaunch, StepTransfer>> commands = {};
    std::vector<MemoryIndex> memories = {}; // What is created, freed or changed.
    std::vector<TakenContents> contents = {};

    /// Null unless the trace has those contents.
    [[nodiscard]] const trace::Snapshot* snapshotOf(MemoryIndex memory, bool after) const;
};

class StepReader {
public:
    explicit StepReader(const trace::Trace& trace) : m_trace(trace), m_ledger(trace, Ledger::Depth::Problems) {}

    /// Nothing at the end.
    std::optional<ReplayStep> next();
    /// Whether steps of earlier calls may still come.
    [[nodiscard]] bool holdsBack() const { return !m_heldBack.empty() || !m_ready.empty(); }
    [[nodiscard]] const Ledger& ledger() const { return m_ledger; }
    [[nodiscard]] bool usesDeviceQueue() const { return m_usesDeviceQueue; }
    /// Whether the application has said that kernels reach shared memory that is not among their arguments.
    [[nodiscard]] bool followsPointers() const { return m_followsPointers; }

private:
    struct HeldBack {
        ReplayStep step;
        trace::ObjectIndex queue = trace::none;
        std::vector<trace::ObjectIndex> waits = {};   // Events and semaphores.
        std::vector<trace::ObjectIndex> signals = {}; // The same.
        bool followsQueue = true;                     // Whether it comes after all earlier commands of its queue.
        bool blocksQueue = true;                      // Whether all later ones come after it.
    };

    void read(trace::CallIndex index);
    void readFree(const trace::CallFields& call);
    [[nodiscard]] ReplayStep stepOf(const trace::CallFields& call);
    [[nodiscard]] StepLaunch launchOf(const trace::CallFields& call) const;
    [[nodiscard]] StepTransfer transferIn(const trace::CallFields& call);
    [[nodiscard]] std::vector<TakenContents> contentsOf(trace::CallIndex call) const;
    [[nodiscard]] trace::ObjectIndex find(trace::CallIndex call, std::uint64_t handle) const;
    void schedule(const trace::CallFields& call, ReplayStep step);
    /// Passes on the commands that wait for nothing any more.
    void release();

    const trace::Trace& m_trace;
    Ledger m_ledger;
    trace::CallIndex m_next = 0;
    std::size_t m_memoriesSeen = 0;
    bool m_usesDeviceQueue = false;
    bool m_followsPointers = false;
    std::deque<ReplayStep> m_ready;
    std::list<HeldBack> m_heldBack;
    std::vector<MemoryIndex> m_freed;          // Those that a command which is held back may still use.
    std::map<trace::ObjectIndex, int> m_unset; // For an event 1; for a semaphore, its waits less its signals.
    std::multiset<std::uint64_t> m_writeMappings;
    std::map<trace::ObjectIndex, std::vector<std::variant<StepLaunch, StepTransfer>>> m_commandBuffers;
};

} // namespace cldeck
