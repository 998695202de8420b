// Statistics, searches and tiles, against the plainest way to get the same answers.
#include "core/data/fill.h"
#include "core/data/query.h"
#include "core/model/timing.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {
namespace {

Layout floats()
{
    return vectorLayout(Scalar::Float, 1);
}

Timing timingOf(const char* fill, std::uint64_t count, std::uint64_t seed)
{
    const Bytes times = generate(vectorLayout(Scalar::ULong, 1), count, fill, seed, {}).value();
    std::vector<Sample> samples(count);
    for (std::uint64_t index = 0; index < count; ++index)
        samples[index] = {10, 30, 100, 100 + loadAs<std::uint64_t>(&times[index * 8]), 1'000'000};
    return summarize("k", samples);
}

} // namespace

TEST_CASE("statistics agree with a plain loop")
{
    forEachSeed([](Draw& draw) {
        const std::uint64_t seed = draw.bits();
        const std::uint64_t count = 3000 + (seed % 3000);
        Bytes bytes = generate(floats(), count, "uniform(-5, 9)", seed, {}).value();
        for (std::uint64_t spoilt = draw.below(4); spoilt > 0; --spoilt)
            storeAs(&bytes[draw.below(count) * 4], spoilt % 2 == 0 ? NAN : -INFINITY);
        std::vector<double> finite;
        for (std::uint64_t index = 0; index < count; ++index) {
            if (const auto value = loadAs<float>(&bytes[index * 4]); std::isfinite(value))
                finite.push_back(value);
        }
        const Statistics found = statisticsOf(floats(), bytes);
        REQUIRE_UNARY(found.finite == finite.size());
        REQUIRE_UNARY(found.finite + found.nans + found.infinities == count);
        REQUIRE_UNARY(found.minimum == std::ranges::min(finite));
        REQUIRE_UNARY(found.maximum == std::ranges::max(finite));
        REQUIRE_UNARY(std::abs(found.mean - (std::reduce(finite.begin(), finite.end()) /
                                             static_cast<double>(finite.size()))) < 1e-5);
    });
}

TEST_CASE("the fast comparison agrees with the exact one")
{
    forEachSeed([](Draw& draw) {
        const std::uint64_t seed = draw.bits();
        const Bytes expected =
            generate(floats(), 64, "uniform(1, 2) * pow(10, floor(i / 8) * 10 - 42)", seed, {}).value();
        Bytes actual = expected;
        const auto steps = static_cast<std::uint32_t>(draw.below(40));
        storeAs(&actual[seed % 64 * 4], loadAs<std::uint32_t>(&actual[seed % 64 * 4]) + steps);
        const auto tolerance = draw.oneOf<Tolerance>({{20, {}, {}}, {{}, 1e-8, {}}, {{}, {}, 1.5e-6}});
        const Comparison found = compare(floats(), actual, expected, tolerance);
        REQUIRE_UNARY(found.worstUlp == steps);
        REQUIRE_UNARY(std::cmp_equal(found.mismatches,
                                     std::ranges::count(markMismatches(floats(), actual, expected, tolerance), 1)));
    });
}

TEST_CASE("a single bad element shows at every scale")
{
    const Bytes expected = generate(floats(), 100, "index", 0, {}).value();
    Bytes actual = expected;
    storeAs(&actual[std::size_t{4} * 17], NAN);
    storeAs(&actual[std::size_t{4} * 99], 0.0F);
    const Subject subject{actual, expected};
    const Answer tile = answerQuery({Query::Kind::Tile, floats(), {0, 10, 10, 10, 5}}, subject).value();
    REQUIRE_EQ(formatElement(vectorLayout(Scalar::Float, 4), tile.bytes.data()), "(0, 5, 50, 55)");
    REQUIRE_EQ(tile.flags, std::string("\0\3\0\2", 4));

    const auto find = [&](Query::Kind kind, std::uint64_t first, Number value) {
        return answerQuery({kind, floats(), {}, first, 0, value}, subject)->found;
    };
    REQUIRE_EQ(find(Query::Kind::FindMismatch, 18, {}), 99U);
    REQUIRE_EQ(find(Query::Kind::FindValue, 50, double{NAN}), 17U);
    REQUIRE_UNARY(!find(Query::Kind::FindValue, 0, 17.0));
    REQUIRE_EQ(answerQuery({Query::Kind::Histogram, floats(), {}, 0, 2}, subject)->counts,
               (std::vector<std::uint64_t>{49, 50}));
    REQUIRE_ERROR(answerQuery({Query::Kind::Tile, floats(), {0, 1, 1ULL << 40U, 1ULL << 40U}}, subject),
                  "more than can be shown");
}

TEST_CASE("normal fills have their mean and spread")
{
    REQUIRE_UNARY(std::abs(statisticsOf(floats(), generate(floats(), 40000, "normal(3, 2)", 1, {}).value()).mean - 3) <
                  0.05);
    REQUIRE_UNARY(
        std::abs(statisticsOf(floats(), generate(floats(), 40000, "pow(normal(0, 2), 2)", 1, {}).value()).mean - 4) <
        0.1);
    REQUIRE_UNARY(generate(floats(), 4, "normal(0, 1)", 1, {}).value() !=
                  generate(floats(), 4, "normal(0, 1)", 2, {}).value());
}

TEST_CASE("equal times are rarely called different")
{
    int covered = 0;
    int falseAlarms = 0;
    for (std::uint64_t seed = 0; seed < 400; seed += 2) {
        const Timing timing = timingOf("normal(10000, 1000)", 31, seed);
        covered += timing.low <= 10000 && 10000 <= timing.high ? 1 : 0;
        falseAlarms += trendOf(timing, timingOf("normal(10000, 1000)", 31, seed + 1)) != Trend::Same ? 1 : 0;
        REQUIRE_EQ(trendOf(timingOf("normal(14000, 1000)", 31, seed + 1), timing), Trend::Slower);
        REQUIRE_EQ(trendOf(timing, timingOf("normal(14000, 1000)", 31, seed + 1)), Trend::Faster);
    }
    REQUIRE_UNARY(covered >= 184);
    REQUIRE_UNARY(falseAlarms <= 4);
    REQUIRE_EQ(timingOf("5", 1, 0).queued, 20);
    REQUIRE_EQ(timingOf("5", 1, 0).submitted, 70);
}

} // namespace cldeck::test
