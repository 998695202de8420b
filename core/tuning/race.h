// Times candidates interleaved, so that other load on the machine affects all alike, and drops those that lose.
#pragma once

#include "core/model/timing.h"

namespace cldeck {

/// The Mann-Whitney U statistic as a z-score. It is positive if `first` has the longer times.
double mannWhitneyZ(std::span<const double> first, std::span<const double> second);

/// Whether these times are significantly longer than the leader's. The fewer the samples, the wider the gap must be.
bool isClearlySlower(std::span<const double> times, std::span<const double> leader);

struct RaceEntry {
    std::size_t candidate = 0;
    std::vector<double> times = {};
    double median = 0;
    bool dropped = false;
};

struct RaceLimits {
    std::size_t leastRounds = 5; // Applies even if only one candidate is left.
    std::size_t mostRounds = 25;
    std::function<bool()> isOver = {}; // Asked after each round from the third on.
};

/// Returns one time in nanoseconds, or nullopt if the candidate has failed and is to leave the race.
using TakeTime = std::function<Result<std::optional<double>>(std::size_t candidate)>;

/// Returns the survivors, which tie, then the dropped candidates, each sorted by median. Failed ones are left out.
Result<std::vector<RaceEntry>> race(const std::vector<std::size_t>& candidates, const TakeTime& takeTime,
                                    const RaceLimits& limits, std::uint64_t seed);

} // namespace cldeck
