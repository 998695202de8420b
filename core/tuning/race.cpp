#include "core/tuning/race.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace cldeck {
namespace {

constexpr double leastGap = 1.01; // A smaller difference may be real, but it is not reproducible.

Timing timingOf(std::span<const double> times)
{
    return summarize({}, {times.begin(), times.end()}, TimeSource::Device);
}

/// Whether the entry's confidence interval is so narrow that more rounds could not separate it from the others.
bool isSettled(const RaceEntry& standing)
{
    const Timing timing = timingOf(standing.times);
    return standing.times.size() >= 11 && timing.high <= timing.low * std::sqrt(leastGap);
}

Result<> runRound(std::vector<RaceEntry>& field, const TakeTime& takeTime)
{
    for (RaceEntry& standing : field) {
        CLDECK_TRY(const auto time, takeTime(standing.candidate));
        if (time) {
            standing.times.push_back(*time);
            standing.median = timingOf(standing.times).median;
        } else {
            standing.times.clear();
        }
    }
    std::erase_if(field, [](const RaceEntry& standing) { return standing.times.empty(); });
    std::ranges::sort(field, {}, &RaceEntry::median);
    return {};
}

} // namespace

double mannWhitneyZ(std::span<const double> first, std::span<const double> second)
{
    double lead = 0;
    for (const double one : first) {
        for (const double other : second)
            lead += one > other ? 0.5 : one < other ? -0.5 : 0;
    }
    // There is no correction for equal times, so the result errs towards a tie.
    const auto pairs = static_cast<double>(first.size() * second.size());
    return lead / std::sqrt(pairs * static_cast<double>(first.size() + second.size() + 1) / 12);
}

bool isClearlySlower(std::span<const double> times, std::span<const double> leader)
{
    const Timing ours = timingOf(times);
    const Timing theirs = timingOf(leader);
    // Noise only ever adds time, so a candidate is at least as good as its best.
    const double gap = ours.minimum / theirs.median;
    constexpr double longTime = 1e8; // Nanoseconds. No hiccup of the machine explains so long a time.
    if ((gap > 10 && ours.minimum > longTime) || (times.size() >= 3 && gap > 3))
        return true;
    // The test is repeated after every round and for many candidates, hence three standard deviations and not two.
    return ours.median > theirs.median * leastGap && mannWhitneyZ(times, leader) > 3;
}

Result<std::vector<RaceEntry>> race(const std::vector<std::size_t>& candidates, const TakeTime& takeTime,
                                    const RaceLimits& limits, std::uint64_t seed)
{
    std::vector<RaceEntry> field;
    field.reserve(candidates.size());
    for (const std::size_t candidate : candidates)
        field.push_back({candidate});
    std::vector<RaceEntry> losers;
    std::mt19937_64 random(seed);
    for (std::size_t round = 1; round <= limits.mostRounds && !field.empty(); ++round) {
        // In a fixed order, each candidate would always inherit the caches and clock speeds of the same predecessor.
        std::ranges::shuffle(field, random);
        CLDECK_CHECK(runRound(field, takeTime));
        for (RaceEntry& standing : field) {
            standing.dropped = isClearlySlower(standing.times, field.front().times);
            if (standing.dropped)
                losers.push_back(standing);
        }
        std::erase_if(field, [](const RaceEntry& standing) { return standing.dropped; });
        const bool decided = field.size() == 1 || std::ranges::all_of(field, isSettled);
        if ((decided && round >= limits.leastRounds) || (round >= 3 && limits.isOver && limits.isOver()))
            break;
    }
    std::ranges::sort(losers, {}, &RaceEntry::median);
    field.insert(field.end(), losers.begin(), losers.end());
    return field;
}

} // namespace cldeck
