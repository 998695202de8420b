// Times candidates by turns, so that whatever else the machine does falls on all alike, and drops those that lose.
#pragma once

#include "core/model/timing.h"

namespace cldeck {

/// Mann and Whitney's statistic, in standard deviations. It is positive if the first are the longer times.
double rankDistance(std::span<const double> first, std::span<const double> second);

/// Whether these times are longer than the leader's beyond doubt. The fewer there are, the wider the gap must be.
bool isClearlySlower(std::span<const double> times, std::span<const double> leader);

struct RaceEntry {
    std::size_t candidate = 0;
    std::vector<double> times = {};
    double median = 0;
    bool dropped = false;
};

struct RaceLimits {
    std::size_t leastRounds = 5; // For the last one left.
    std::size_t mostRounds = 25;
    std::function<bool()> isOver = {}; // Asked after each round from the third on.
};

/// One time in nanoseconds; or nothing if the candidate has failed, and is to leave the race.
using TakeTime = std::function<Result<std::optional<double>>(std::size_t candidate)>;

/// Those that are left come first, and tie; each part is sorted by its medians. Those that failed are left out.
Result<std::vector<RaceEntry>> race(const std::vector<std::size_t>& candidates, const TakeTime& takeTime,
                                    const RaceLimits& limits, std::uint64_t seed);

} // namespace cldeck
