// The clock of a trace: the processor's counter where it can be trusted, since that takes half the time to read.
#pragma once

#include "core/trace/format/format.h"

#include <chrono>

namespace cldeck::trace {

inline std::uint64_t readClock([[maybe_unused]] Clock clock)
{
#ifdef __x86_64__
    if (clock == Clock::Processor) [[likely]]
        return __builtin_ia32_rdtsc();
#endif
    return static_cast<std::uint64_t>(
        std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count());
}

/// Chooses the clock, measures its rate, and notes the time. It takes 3 ms.
void startClock(FileHeader& header);

} // namespace cldeck::trace
