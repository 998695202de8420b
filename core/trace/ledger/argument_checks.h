// Checks what kernels are given. Where only the kernel's source can tell whether something is wrong, the result is a
// suspicion, which source_checks.h settles.
#pragma once

#include "core/trace/ledger/memory_ledger.h"

#include <span>

namespace cldeck {

/// What a kernel's argument refers to.
struct Binding {
    trace::CallIndex setting = trace::none;
    trace::ObjectIndex object = trace::none;
    std::uint64_t address = 0;
    bool launched = false; // Whether a launch has taken this value.
};

struct Suspicion {
    enum class Kind : std::uint8_t { ValueSize, ElementSize, ReadsUnwritten, ReadsWriteOnly, WritesReadOnly };

    struct Instance {
        trace::CallIndex call = 0; // The launch; or for ValueSize, the call that sets the argument.
        MemoryIndex memory = trace::none;
        std::uint64_t bytes =
            0; // The size of the value or buffer; or for ReadsUnwritten, of the buffer's written start.
    };

    Kind kind = Kind::ValueSize;
    trace::ObjectIndex kernel = trace::none;
    std::size_t position = 0;
    std::vector<Instance> instances = {}; // The first few.
    std::uint64_t count = 0;
};

class ArgumentChecks {
public:
    ArgumentChecks(const trace::Trace& trace, const MemoryLedger& memory, ProblemLog& problems)
        : m_trace(trace), m_memory(memory), m_problems(problems)
    {
    }

    /// `program` is the kernel's. The driver has accepted these bytes for a parameter that is no pointer or object.
    void checkValue(trace::CallIndex call, trace::ObjectIndex kernel, trace::ObjectIndex program, std::size_t position,
                    std::uint64_t size);

    /// `call` is about to replace the argument.
    void replace(trace::CallIndex call, trace::ObjectIndex kernel, std::size_t position, const Binding& earlier);

    /// `memories` has each argument's memory, or `none`. Without `isOrdered`, commands that come later may run first.
    void checkLaunch(trace::CallIndex call, trace::ObjectIndex kernel, trace::ObjectIndex program,
                     std::span<const MemoryIndex> memories, bool isOrdered);
    void checkThreads(trace::CallIndex call, trace::ObjectIndex kernel, std::span<const Binding> bindings);

    void forget(trace::ObjectIndex kernel) { m_threads.erase(kernel); }

    [[nodiscard]] const auto& suspicions() const { return m_suspicions; }

private:
    /// A setting that another thread has replaced before any launch took it.
    struct Replacement {
        std::size_t position = 0;
        trace::CallIndex own = 0;
        trace::CallIndex other = trace::none;
        trace::CallIndex launch = trace::none; // That of the first thread, once it has come.
    };

    struct KernelThreads {
        std::vector<Replacement> replacements;
        std::vector<std::uint32_t> launchers;
    };

    void suspect(Suspicion::Kind kind, trace::ObjectIndex kernel, trace::ObjectIndex program, std::size_t position,
                 Suspicion::Instance instance);
    void checkImage(trace::CallIndex call, trace::ObjectIndex kernel, std::span<const MemoryIndex> memories,
                    std::size_t position);
    [[nodiscard]] std::uint32_t threadOf(trace::CallIndex call) const { return m_trace.calls()[call].thread; }

    const trace::Trace& m_trace;
    const MemoryLedger& m_memory;
    ProblemLog& m_problems;
    std::map<std::uint64_t, Suspicion> m_suspicions;
    std::unordered_map<trace::ObjectIndex, KernelThreads> m_threads;
};

/// "x" in quotes, or the position if the parameter has no name.
std::string nameOfParameter(const Kernel& kernel, std::size_t position);

Message describeValueSize(const Kernel& kernel, std::size_t position, std::uint64_t given, std::uint64_t wanted);

} // namespace cldeck
