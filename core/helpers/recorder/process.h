// The recorder's per-process state: the trace, each thread's stream, and state that has to outlast exit and fork.
#pragma once

#include "core/trace/format/writer.h"

#include <mutex>

namespace cldeck::recorder {

/// Opens the trace that the environment names. Without one, calls pass through and nothing is written.
void openTrace();
/// Returns null if there is no trace.
trace::FileHeader* traceHeader();
trace::Destination* traceDestination();

/// A bit of `options`: calls go straight to the driver.
constexpr std::uint32_t withoutTrace = 1U << 29U;

/// A copy of FileHeader::options, for quick access in every call.
extern constinit std::uint32_t options;
extern constinit thread_local trace::Stream threadStream;
/// Incremented in each forked child.
extern constinit std::uint32_t generation;

void attachThread();

// Each system has its own way to do these three.
void watchThreadsAndForks();
void sealAtThreadEnd();
/// The handler runs while the drivers still work. The last one to be registered is the first to run.
bool atExit(void (*handler)());

inline trace::Stream& stream()
{
    trace::Stream* own = &threadStream;
    asm("" : "+r"(own)); // Keeps the compiler from repeating the thread-local lookup, a call, at each use.
    if (!own->isOpen()) [[unlikely]]
        attachThread();
    return *own;
}

/// The process's one T. It is never destroyed, because exit handlers still make calls. A forked child gets a new one,
/// since its parent's may be locked by a thread that the child does not have.
template <typename T>
T& singleton()
{
    struct Held {
        T value;
        std::uint32_t born = generation;
    };
    static constinit std::atomic<Held*> current = nullptr;
    Held* seen = current.load(std::memory_order_acquire);
    if (seen != nullptr && seen->born == generation) [[likely]]
        return seen->value;
    auto* fresh = new Held();
    if (current.compare_exchange_strong(seen, fresh))
        return fresh->value;
    delete fresh;
    return seen->value;
}

/// Access to a singleton that has a `mutex`. Never call the driver while holding one: that can run the application's
/// callbacks, which make calls of their own.
template <typename T>
class Locked {
public:
    T* operator->() const { return &m_value; }

private:
    T& m_value = singleton<T>();
    std::scoped_lock<std::mutex> m_lock{m_value.mutex};
};

} // namespace cldeck::recorder
