// The tuner's statistics and its guide, on seeded synthetic times.
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/tuning/guided_search.h"
#include "core/tuning/race.h"
#include "core/tuning/tuning.h"
#include "tests/support/unit/unit.h"

#include <numeric>

namespace cldeck::test {
namespace {

/// Each time has a relative noise, one in twenty an interruption, and all a drift that grows with every launch.
std::vector<RaceEntry> raceOf(const std::vector<double>& truths, double noise, std::uint64_t seed, double drift = 0)
{
    std::mt19937_64 random(seed);
    std::vector<std::size_t> field(truths.size());
    std::iota(field.begin(), field.end(), 0);
    double slowdown = 1;
    const auto take = [&](std::size_t candidate) -> Result<std::optional<double>> {
        const double interruption = noise > 0 && random() % 20 == 0 ? 8 : 1;
        slowdown += drift;
        return truths[candidate] * slowdown * interruption * std::exp(noise * std::normal_distribution()(random));
    };
    return race(field, take, {5, 41}, seed).value();
}

std::ptrdiff_t leftIn(const std::vector<RaceEntry>& standings)
{
    return std::ranges::count(standings, false, &RaceEntry::dropped);
}

} // namespace

TEST_CASE("rank distance is the textbooks")
{
    // U = 21 of 25, whose mean is 12.5 and whose variance is 25 * 11 / 12.
    const std::vector<double> longer = {4, 5.5, 7, 8, 9};
    const std::vector<double> shorter = {1, 2, 3, 5, 7.5};
    REQUIRE_EQ(mannWhitneyZ(longer, shorter), 8.5 / std::sqrt(25.0 * 11 / 12));
    REQUIRE_EQ(mannWhitneyZ(shorter, longer), -mannWhitneyZ(longer, shorter));
    REQUIRE_EQ(mannWhitneyZ(longer, longer), 0.0);
}

TEST_CASE("identical times all tie")
{
    const auto standings = raceOf({1000, 1000, 1000, 1000}, 0, 1);
    REQUIRE_EQ(leftIn(standings), 4);
    REQUIRE_EQ(standings.front().times.size(), 11U);
}

TEST_CASE("equals are seldom parted")
{
    int parted = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed)
        parted += leftIn(raceOf({1000, 1000}, 0.05, seed)) == 1 ? 1 : 0;
    REQUIRE_LE(parted, 9);
}

TEST_CASE("a drift makes no winner")
{
    for (std::uint64_t seed = 0; seed < 30; ++seed)
        REQUIRE_EQ(leftIn(raceOf({1000, 1000, 1000}, 0.01, seed, 0.01)), 3);
}

void aGapBelowOnePercentIsATie()
{
    REQUIRE_EQ(leftIn(raceOf({1000, 1005}, 0, 1)), 2);
}

TEST_CASE("the fastest wins and repeats go to close ones")
{
    int alone = 0;
    std::array<std::size_t, 4> repeats = {};
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const auto standings = raceOf({9000, 1600, 1060, 1000}, 0.03, seed);
        REQUIRE_UNARY(!std::ranges::find(standings, 3U, &RaceEntry::candidate)->dropped);
        alone += leftIn(standings) == 1 ? 1 : 0;
        for (const RaceEntry& standing : standings)
            repeats.at(standing.candidate) += standing.times.size();
    }
    REQUIRE_GE(alone, 97);
    REQUIRE_UNARY(repeats[0] < 350 && repeats[1] < 1000 && repeats[2] > 1000);
}

TEST_CASE("one that fails leaves")
{
    int calls = 0;
    const auto take = [&calls](std::size_t candidate) -> Result<std::optional<double>> {
        return candidate == 1 ? std::optional(200.0) : ++calls < 3 ? std::optional(190.0) : std::nullopt;
    };
    const auto standings = race({0, 1}, take, {}, 0).value();
    REQUIRE_EQ(standings.size(), 1U);
    REQUIRE_EQ(standings.front().candidate, 1U);
}

TEST_CASE("no loser looks better than the best")
{
    const auto timed = [](double median, double fastestInRace) {
        return CandidateResult{.timing = summarize({}, {median}, {}), .fastestInRace = fastestInRace};
    };
    Tuning tuning{.space = {},
                  .device = {},
                  .results = {{0, timed(300, 100)}, {1, timed(100, 100)}, {2, timed(90, 60)}, {3, timed(80, 0)}},
                  .best = 1};
    tuning.makeTimesComparable();
    for (const auto& [candidate, median] : std::map<std::size_t, double>{{0, 300}, {1, 100}, {2, 150}, {3, 100}}) {
        REQUIRE_EQ(tuning.timingOf(candidate)->median, median);
        REQUIRE_EQ(tuning.results.at(candidate).isScaled, candidate >= 2);
    }
}

TEST_CASE("a search that mostly failed promises nothing")
{
    Tuning tuning{.space = std::make_shared<SearchSpace>(),
                  .device = {},
                  .results = {{0, {}}},
                  .ending = Tuning::Ending::Converged};
    REQUIRE_UNARY(contains(describeProgress(tuning).render(), "unlikely to be faster"));
    tuning.results[1].status = tuning.results[2].status = CandidateStatus::Refused;
    REQUIRE_UNARY(contains(describeProgress(tuning).render(), "Most have failed"));
}

TEST_CASE("the guide finds a narrow valley in a tenth of the space")
{
    ParameterTable table{std::vector<std::vector<std::string>>(3), {}};
    for (int value = 0; value < 10; ++value) {
        table.values[0].push_back(std::to_string(1 << value));
        table.values[1].push_back(std::to_string(value));
    }
    table.values[2] = table.values[1];
    std::vector<double> truths;
    for (int index = 0; index < 1000; ++index) {
        const auto [a, b, c] = std::array{index / 100, index / 10 % 10, index % 10};
        for (const int rank : {a, b, c})
            table.ranks.push_back(static_cast<std::uint32_t>(rank));
        truths.push_back(1000 + (40.0 * (a + b - 10) * (a + b - 10)) + (15.0 * (a - 7) * (a - 7)) +
                         (30.0 * (c - 2) * (c - 2)));
    }
    int found = 0;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        GuidedSearch guide(table, seed);
        std::map<std::size_t, double> results;
        while (results.size() < 100) {
            for (const std::size_t candidate : guide.propose(results, 10))
                REQUIRE_UNARY(results.try_emplace(candidate, truths[candidate]).second);
        }
        found += results.contains(732) ? 1 : 0;
    }
    REQUIRE_GE(found, 4);
}

} // namespace cldeck::test
