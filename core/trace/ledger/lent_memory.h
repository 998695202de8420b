// Decides whether a change that the recorder saw in the host memory of a non-blocking write came too early.
#pragma once

#include "core/trace/format/call_fields.h"
#include "core/trace/ledger/memory_ledger.h"

#include <deque>

namespace cldeck {

class LentMemory {
public:
    LentMemory(const trace::Trace& trace, const Ordering& ordering, const MemoryLedger& memory, ProblemLog& problems)
        : m_trace(trace), m_ordering(ordering), m_memory(memory), m_problems(problems)
    {
    }

    /// Takes each non-blocking command but a launch.
    void see(const trace::CallFields& call, Ordering::Step step);

    /// The host may learn of the end of all writes so far in a way that is not recorded.
    void forgetWrites() { m_writes.clear(); }

    /// Judges the changes that were seen before this call, which must not have been followed yet.
    void reach(trace::CallIndex call)
    {
        for (; m_next < m_trace.hostChanges().size() && m_trace.hostChanges()[m_next].before <= call; ++m_next)
            judge(m_trace.hostChanges()[m_next]);
    }

private:
    struct Loan {
        trace::CallIndex call = 0;
        Ordering::Step step;
        Box bytes;
    };

    void judge(const trace::HostChange& change);

    const trace::Trace& m_trace;
    const Ordering& m_ordering;
    const MemoryLedger& m_memory;
    ProblemLog& m_problems;
    std::deque<Loan> m_writes; // Those whose memory no command can have changed.
    std::deque<Loan> m_reads;  // Commands that may still be changing host memory.
    std::size_t m_next = 0;
};

} // namespace cldeck
