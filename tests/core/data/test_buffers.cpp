// Scalars, layouts, fills and comparison.
#include "core/data/compare.h"
#include "core/data/fill.h"
#include "tests/support/suite.h"

#include <QFloat16>
#include <rapidcheck.h>

namespace cldeck::test {
namespace {

Layout layoutOf(const char* type)
{
    return builtinLayout(type).value_or(Layout());
}

Result<Bytes> pack(const char* type, const std::vector<Number>& numbers)
{
    return packNumbers(layoutOf(type), numbers);
}

Comparison differences(const char* type, const std::vector<Number>& actual, const std::vector<Number>& expected,
                       const Tolerance& tolerance = {})
{
    return compare(layoutOf(type), pack(type, actual).value(), pack(type, expected).value(), tolerance);
}

} // namespace

class BuffersTest : public QObject {
    Q_OBJECT
private slots:
    void randomIsTheSameInEveryRelease()
    {
        // The first outputs of SplitMix64 for the seed 0, as its reference implementation gives them.
        QCOMPARE(splitMix64(0, 0), 0xE220A8397B1DCDAFU);
        QCOMPARE(splitMix64(0, 1), 0x6E789E6AA1B965F4U);
        QCOMPARE(generate(layoutOf("float"), 2, "random", 0, {}).value(),
                 pack("float", {0xE220A8 * 0x1p-24, 0x6E789E * 0x1p-24}).value());
        QCOMPARE(generate(layoutOf("int2"), 1, "random", 0, {}).value(),
                 pack("int", {0xE220A8397B1DCDAFU % 100, 0x6E789E6AA1B965F4U % 100}).value());
    }

    void fillsSkipThePadding()
    {
        QCOMPARE(generate(layoutOf("float3"), 2, "index", 0, {}).value(),
                 pack("float4", {0.0, 1.0, 2.0, 0.0, 3.0, 4.0, 5.0, 0.0}).value());
        QCOMPARE(generate(layoutOf("int"), 3, "i * 1.5", 0, {}).value(), pack("int", {0.0, 1.0, 3.0}).value());
        QCOMPARE(generate(layoutOf("long"), 1, "9007199254740993", 0, {}).value(),
                 pack("long", {std::int64_t{9007199254740993}}).value());
        VERIFY_ERROR(generate(layoutOf("uchar"), 300, "i", 0, {}), "At index 256: 256.0 does not fit the type uchar");
        VERIFY_ERROR(checkFill("randon", {}), "Did you mean \"random\"?");
    }

    void conversionsLoseNoRange()
    {
        VERIFY_ERROR(pack("uint", {std::int64_t{-1}}), "-1 does not fit the type uint");
        VERIFY_ERROR(pack("int", {1.5}), "1.5 does not fit");
        VERIFY_ERROR(pack("long", {0x1p63}), "does not fit");
        VERIFY_ERROR(pack("float", {1e39}), "does not fit");
        VERIFY_ERROR(pack("half", {65520.0}), "does not fit");
        VERIFY_ERROR(pack("int2", {1.0}), "not a multiple of the 2 components");
        QCOMPARE(formatElement(layoutOf("ulong"), pack("ulong", {~std::uint64_t{0}})->data()), "18446744073709551615");
        QCOMPARE(formatElement(layoutOf("half2"), pack("half2", {0.1, 1000.0})->data()), "(0.1, 1000)");
    }

    void halvesAgreeWithQt()
    {
        for (unsigned bits = 0; bits < 0x10000; ++bits) {
            const auto half = std::bit_cast<Half>(static_cast<std::uint16_t>(bits));
            const double expected = loadAs<qfloat16>(reinterpret_cast<const char*>(&half));
            QVERIFY(std::isnan(expected) ? std::isnan(static_cast<double>(half))
                                         : static_cast<double>(half) == expected && Half(expected).bits == bits);
        }
        QCOMPARE(Half(1 + 0x1p-11).bits, 0x3C00); // A tie goes to the even neighbour.
        QCOMPARE(Half(1 + 0x3p-11).bits, 0x3C02);
    }

    void comparisonFollowsItsRules()
    {
        const double nan = std::numeric_limits<double>::quiet_NaN();
        const double infinity = std::numeric_limits<double>::infinity();
        QCOMPARE(differences("float", {-0.0, nan, infinity}, {0.0, -nan, infinity}).mismatches, 0U);
        QCOMPARE(differences("float", {nan, 1.0, 3e38}, {1.0, nan, infinity}, {~0ULL, infinity, infinity}).mismatches,
                 3U);
        QCOMPARE(
            differences("float", {1 + 0x2p-23, 1 + 0x3p-23, 0x1p-149}, {1.0, 1.0, -0x1p-149}, {2, {}, {}}).firstIndex,
            1U);
        QCOMPARE(
            differences("float", {1 + 0x2p-23, 1 + 0x3p-23, 0x1p-149}, {1.0, 1.0, -0x1p-149}, {2, {}, {}}).mismatches,
            1U);
        QCOMPARE(differences("double", {1.0, 2.0}, {2.0, 1.0}, {{}, {}, 0.5}).firstIndex, 1U);
        QCOMPARE(differences("double", {0.25, 110.0}, {0.0, 100.0}, {{}, 0.5, 0.125}).mismatches, 0U);
        QCOMPARE(differences("long", {std::int64_t{9007199254740993}}, {std::int64_t{9007199254740992}}).mismatches,
                 1U);
        QCOMPARE(differences("int2", {0.0, 0.0, 1.0, 1.0}, {0.0, 0.0, 2.0, 2.0}).mismatches, 1U);
        QCOMPARE(
            compare(layoutOf("float3"), *pack("float4", {1.0, 2.0, 3.0, 9.0}), *pack("float3", {1.0, 2.0, 3.0}), {})
                .mismatches,
            0U);
    }

    void comparisonFindsEveryPlantedDifference()
    {
        QVERIFY(rc::check([](const std::set<std::uint16_t>& places) {
            const Layout layout = layoutOf("uchar3");
            const Bytes expected(layout.size << 16U, '\0');
            Bytes actual = expected;
            for (const std::uint16_t place : places)
                actual[(place * layout.size) + (place % 3U)] = 1;
            const Comparison found = compare(layout, actual, expected, {});
            RC_ASSERT(found.mismatches == places.size());
            RC_ASSERT((places.empty() ? !found.firstIndex : found.firstIndex == *places.begin()));
        }));
    }
};

CLDECK_SUITE(BuffersTest)

} // namespace cldeck::test

#include "test_buffers.moc"
