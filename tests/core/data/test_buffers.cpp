// Scalars, layouts, fills and comparison.
#include "core/data/compare.h"
#include "core/data/fill.h"
#include "tests/support/unit/unit.h"

#include <set>

namespace cldeck::test {
namespace {

__extension__ using CompilersHalf = _Float16;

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

TEST_CASE("random is the same in every release")
{
    // The first outputs of SplitMix64 for the seed 0, as its reference implementation gives them.
    REQUIRE_EQ(splitMix64(0, 0), 0xE220A8397B1DCDAFU);
    REQUIRE_EQ(splitMix64(0, 1), 0x6E789E6AA1B965F4U);
    REQUIRE_EQ(generate(layoutOf("float"), 2, "random", 0, {}).value(),
               pack("float", {0xE220A8 * 0x1p-24, 0x6E789E * 0x1p-24}).value());
    REQUIRE_EQ(generate(layoutOf("int2"), 1, "random", 0, {}).value(),
               pack("int", {0xE220A8397B1DCDAFU % 100, 0x6E789E6AA1B965F4U % 100}).value());
}

TEST_CASE("fills skip the padding")
{
    REQUIRE_EQ(generate(layoutOf("float3"), 2, "index", 0, {}).value(),
               pack("float4", {0.0, 1.0, 2.0, 0.0, 3.0, 4.0, 5.0, 0.0}).value());
    REQUIRE_EQ(generate(layoutOf("int"), 3, "i * 1.5", 0, {}).value(), pack("int", {0.0, 1.0, 3.0}).value());
    REQUIRE_EQ(generate(layoutOf("long"), 1, "9007199254740993", 0, {}).value(),
               pack("long", {std::int64_t{9007199254740993}}).value());
    REQUIRE_ERROR(generate(layoutOf("uchar"), 300, "i", 0, {}), "At index 256: 256.0 does not fit the type uchar");
    REQUIRE_ERROR(checkFill("randon", {}), "Did you mean \"random\"?");
}

TEST_CASE("an expectation of integers is exact, or refused")
{
    const Layout layout = layoutOf("ulong");
    const Bytes x = pack("ulong", {(std::uint64_t{1} << 60U) + 7}).value();
    const std::array buffers = {NamedBuffer{"x", &layout, x}};
    const Scope scope{.buffers = buffers, .isExact = true};
    REQUIRE_EQ(generate(layout, 1, "x[i] + 1", 0, scope).value(),
               pack("ulong", {(std::uint64_t{1} << 60U) + 8}).value());
    REQUIRE_EQ(generate(layoutOf("uint"), 1, "4000000001 * 2654435761 % 4294967296", 0, scope).value(),
               pack("uint", {std::uint64_t{3023446449}}).value());
    REQUIRE_ERROR(generate(layout, 1, "x[i] * x[i] % 7", 0, scope), "leaves 64 bits");
    REQUIRE_EQ(generate(layoutOf("int"), 1, "i < 1e30", 0, scope).value(), pack("int", {1.0}).value());
}

TEST_CASE("conversions lose no range")
{
    REQUIRE_ERROR(pack("uint", {std::int64_t{-1}}), "-1 does not fit the type uint");
    REQUIRE_ERROR(pack("int", {1.5}), "1.5 does not fit");
    REQUIRE_ERROR(pack("long", {0x1p63}), "does not fit");
    REQUIRE_ERROR(pack("float", {1e39}), "does not fit");
    REQUIRE_ERROR(pack("half", {65520.0}), "does not fit");
    REQUIRE_ERROR(pack("int2", {1.0}), "not a multiple of the 2 components");
    REQUIRE_EQ(formatElement(layoutOf("ulong"), pack("ulong", {~std::uint64_t{0}})->data()), "18446744073709551615");
    REQUIRE_EQ(formatElement(layoutOf("half2"), pack("half2", {0.1, 1000.0})->data()), "(0.1, 1000)");
}

TEST_CASE("halves agree with the compiler's")
{
    for (unsigned bits = 0; bits < 0x10000; ++bits) {
        const auto half = std::bit_cast<Half>(static_cast<std::uint16_t>(bits));
        const auto expected = static_cast<double>(std::bit_cast<CompilersHalf>(half));
        REQUIRE_UNARY(std::isnan(expected) ? std::isnan(static_cast<double>(half))
                                           : static_cast<double>(half) == expected && Half(expected).bits == bits);
    }
    REQUIRE_EQ(Half(1 + 0x1p-11).bits, 0x3C00); // A tie goes to the even neighbour.
    REQUIRE_EQ(Half(1 + 0x3p-11).bits, 0x3C02);
}

TEST_CASE("comparison follows its rules")
{
    const double nan = std::numeric_limits<double>::quiet_NaN();
    const double infinity = std::numeric_limits<double>::infinity();
    REQUIRE_EQ(differences("float", {-0.0, nan, infinity}, {0.0, -nan, infinity}).mismatches, 0U);
    REQUIRE_EQ(differences("float", {nan, 1.0, 3e38}, {1.0, nan, infinity}, {~0ULL, infinity, infinity}).mismatches,
               3U);
    REQUIRE_EQ(
        differences("float", {1 + 0x2p-23, 1 + 0x3p-23, 0x1p-149}, {1.0, 1.0, -0x1p-149}, {2, {}, {}}).firstIndex, 1U);
    REQUIRE_EQ(
        differences("float", {1 + 0x2p-23, 1 + 0x3p-23, 0x1p-149}, {1.0, 1.0, -0x1p-149}, {2, {}, {}}).mismatches, 1U);
    REQUIRE_EQ(differences("double", {1.0, 2.0}, {2.0, 1.0}, {{}, {}, 0.5}).firstIndex, 1U);
    REQUIRE_EQ(differences("double", {0.25, 110.0}, {0.0, 100.0}, {{}, 0.5, 0.125}).mismatches, 0U);
    REQUIRE_EQ(differences("long", {std::int64_t{9007199254740993}}, {std::int64_t{9007199254740992}}).mismatches, 1U);
    REQUIRE_EQ(differences("int2", {0.0, 0.0, 1.0, 1.0}, {0.0, 0.0, 2.0, 2.0}).mismatches, 1U);
    REQUIRE_EQ(compare(layoutOf("float3"), *pack("float4", {1.0, 2.0, 3.0, 9.0}), *pack("float3", {1.0, 2.0, 3.0}), {})
                   .mismatches,
               0U);
}

TEST_CASE("comparison finds every planted difference")
{
    forEachSeed([](Draw& draw) {
        std::set<std::uint64_t> places;
        for (std::uint64_t count = draw.below(50); count > 0; --count)
            places.insert(draw.below(1U << 16U));
        const Layout layout = layoutOf("uchar3");
        const Bytes expected(layout.size << 16U, '\0');
        Bytes actual(expected.size(), '\0');
        for (const std::uint64_t place : places)
            actual[(place * layout.size) + (place % 3U)] = 1;
        const Comparison found = compare(layout, actual, expected, {});
        REQUIRE_UNARY(found.mismatches == places.size());
        REQUIRE_UNARY((places.empty() ? !found.firstIndex : found.firstIndex == *places.begin()));
    });
}

} // namespace cldeck::test
