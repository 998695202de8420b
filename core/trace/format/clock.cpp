#include "core/trace/format/clock.h"

#include <fstream>
#include <thread>

namespace cldeck::trace {
namespace {

struct Reading {
    std::uint64_t ticks = 0;
    std::uint64_t nanoseconds = 0;
};

/// Keeps the tightest of several readings, since the thread may be interrupted between the two clocks.
Reading readBoth()
{
    Reading best;
    std::uint64_t narrowest = UINT64_MAX;
    for (int attempt = 0; attempt < 16; ++attempt) {
        const std::uint64_t before = readClock(Clock::Processor);
        const std::uint64_t nanoseconds = readClock(Clock::Monotonic);
        if (const std::uint64_t width = readClock(Clock::Processor) - before; width < narrowest) {
            narrowest = width;
            best = {before + (width / 2), nanoseconds};
        }
    }
    return best;
}

} // namespace

void startClock(FileHeader& header)
{
    using namespace std::chrono;
    // Linux uses the TSC as its clock source only if it is steady, and the same on all cores.
    std::string source;
    std::ifstream("/sys/devices/system/clocksource/clocksource0/current_clocksource") >> source;
    if (source == "tsc") {
        const Reading first = readBoth();
        std::this_thread::sleep_for(3ms);
        const Reading second = readBoth();
        header.clock = Clock::Processor;
        header.nanosecondsPerTick = static_cast<double>(second.nanoseconds - first.nanoseconds) /
                                    static_cast<double>(second.ticks - first.ticks);
    }
    header.startTicks = readClock(header.clock);
    header.startSeconds = duration_cast<seconds>(system_clock::now().time_since_epoch()).count();
}

} // namespace cldeck::trace
