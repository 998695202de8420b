// Statistics, searches and tiles, against the plainest way to get the same answers.
#include "core/data/fill.h"
#include "core/data/query.h"
#include "core/model/timing.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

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

class QueriesTest : public QObject {
    Q_OBJECT
private slots:
    void statisticsAgreeWithAPlainLoop()
    {
        QVERIFY(rc::check([](std::uint64_t seed, const std::vector<std::uint16_t>& spoilt) {
            const std::uint64_t count = 3000 + (seed % 3000);
            Bytes bytes = generate(floats(), count, "uniform(-5, 9)", seed, {}).value();
            for (std::size_t index = 0; index < spoilt.size() % 4; ++index)
                storeAs(&bytes[spoilt[index] % count * 4], index % 2 == 0 ? NAN : -INFINITY);
            std::vector<double> finite;
            for (std::uint64_t index = 0; index < count; ++index) {
                if (const auto value = loadAs<float>(&bytes[index * 4]); std::isfinite(value))
                    finite.push_back(value);
            }
            const Statistics found = statisticsOf(floats(), bytes);
            RC_ASSERT(found.finite == finite.size());
            RC_ASSERT(found.finite + found.nans + found.infinities == count);
            RC_ASSERT(found.minimum == std::ranges::min(finite));
            RC_ASSERT(found.maximum == std::ranges::max(finite));
            RC_ASSERT(std::abs(found.mean - (std::reduce(finite.begin(), finite.end()) /
                                             static_cast<double>(finite.size()))) < 1e-5);
        }));
    }

    void theFastComparisonAgreesWithTheExactOne()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            const Bytes expected =
                generate(floats(), 64, "uniform(1, 2) * pow(10, floor(i / 8) * 10 - 42)", seed, {}).value();
            Bytes actual = expected;
            const std::uint32_t steps = *rc::gen::inRange(0U, 40U);
            storeAs(&actual[seed % 64 * 4], loadAs<std::uint32_t>(&actual[seed % 64 * 4]) + steps);
            const Tolerance tolerance =
                *rc::gen::element(Tolerance{20, {}, {}}, Tolerance{{}, 1e-8, {}}, Tolerance{{}, {}, 1.5e-6});
            const Comparison found = compare(floats(), actual, expected, tolerance);
            RC_ASSERT(found.worstUlp == steps);
            RC_ASSERT(std::cmp_equal(found.mismatches,
                                     std::ranges::count(markMismatches(floats(), actual, expected, tolerance), 1)));
        }));
    }

    void aSingleBadElementShowsAtEveryScale()
    {
        const Bytes expected = generate(floats(), 100, "index", 0, {}).value();
        Bytes actual = expected;
        storeAs(&actual[std::size_t{4} * 17], NAN);
        storeAs(&actual[std::size_t{4} * 99], 0.0F);
        const Subject subject{actual, expected};
        const Answer tile = answerQuery({Query::Kind::Tile, floats(), {0, 10, 10, 10, 5}}, subject).value();
        QCOMPARE(formatElement(vectorLayout(Scalar::Float, 4), tile.bytes.data()), "(0, 5, 50, 55)");
        QCOMPARE(tile.flags, std::string("\0\3\0\2", 4));

        const auto find = [&](Query::Kind kind, std::uint64_t first, Number value) {
            return answerQuery({kind, floats(), {}, first, 0, value}, subject)->found;
        };
        QCOMPARE(find(Query::Kind::FindMismatch, 18, {}), 99U);
        QCOMPARE(find(Query::Kind::FindValue, 50, double{NAN}), 17U);
        QVERIFY(!find(Query::Kind::FindValue, 0, 17.0));
        QCOMPARE(answerQuery({Query::Kind::Histogram, floats(), {}, 0, 2}, subject)->counts,
                 (std::vector<std::uint64_t>{49, 50}));
        VERIFY_ERROR(answerQuery({Query::Kind::Tile, floats(), {0, 1, 1ULL << 40U, 1ULL << 40U}}, subject),
                     "more than can be shown");
    }

    void normalFillsHaveTheirMeanAndSpread()
    {
        QVERIFY(std::abs(statisticsOf(floats(), generate(floats(), 40000, "normal(3, 2)", 1, {}).value()).mean - 3) <
                0.05);
        QVERIFY(std::abs(statisticsOf(floats(), generate(floats(), 40000, "pow(normal(0, 2), 2)", 1, {}).value()).mean -
                         4) < 0.1);
        QVERIFY(generate(floats(), 4, "normal(0, 1)", 1, {}).value() !=
                generate(floats(), 4, "normal(0, 1)", 2, {}).value());
    }

    void equalTimesAreRarelyCalledDifferent()
    {
        int covered = 0;
        int falseAlarms = 0;
        for (std::uint64_t seed = 0; seed < 400; seed += 2) {
            const Timing timing = timingOf("normal(10000, 1000)", 31, seed);
            covered += timing.low <= 10000 && 10000 <= timing.high ? 1 : 0;
            falseAlarms += trendOf(timing, timingOf("normal(10000, 1000)", 31, seed + 1)) != Trend::Same ? 1 : 0;
            QCOMPARE(trendOf(timingOf("normal(14000, 1000)", 31, seed + 1), timing), Trend::Slower);
            QCOMPARE(trendOf(timing, timingOf("normal(14000, 1000)", 31, seed + 1)), Trend::Faster);
        }
        QVERIFY(covered >= 184);
        QVERIFY(falseAlarms <= 4);
        QCOMPARE(timingOf("5", 1, 0).queued, 20);
        QCOMPARE(timingOf("5", 1, 0).submitted, 70);
    }
};

CLDECK_SUITE(QueriesTest)

} // namespace cldeck::test

#include "test_queries.moc"
