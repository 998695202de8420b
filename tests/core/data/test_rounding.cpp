// What rounding explains, and what it does not.
#include "core/data/rounding.h"
#include "core/data/verdict.h"
#include "tests/support/unit/unit.h"

#include <cmath>
#include <cstring>

namespace cldeck::test {
namespace {

Bytes packed(const std::vector<float>& values)
{
    Bytes bytes(values.size() * sizeof(float), '\0');
    std::memcpy(bytes.data(), values.data(), bytes.size());
    return bytes;
}

} // namespace

TEST_CASE("a nudge stays within its reach")
{
    const Layout floats = vectorLayout(Scalar::Float, 1);
    const Bytes plain = packed({0, INFINITY, 1.1F, -2.3F, 3.7e20F, 4.1e-20F, 5.3F, 6.7F});
    Bytes nudged = plain;
    nudge(floats, nudged, {1}, false);
    REQUIRE_UNARY(nudged != plain && nudged.starts_with(plain.substr(0, 8)));
    REQUIRE_EQ(compare(floats, nudged, plain, {4, {}, {}}).mismatches, 0);
}

TEST_CASE("integers that are packed into floats must be equal, and numbers that underflow need not")
{
    const Layout floats = vectorLayout(Scalar::Float, 1);
    const auto mismatches = [&floats](std::vector<float> values, bool packsIntegers = true) {
        const Bytes expected = packed(values);
        values.back() = std::nextafter(values.back(), 1.0F);
        return compare(floats, packed(values), expected, givenOrDefault({}, packsIntegers)).mismatches;
    };
    const auto index = std::bit_cast<float>(5'000'000);
    REQUIRE_EQ(mismatches({1.5F, 2.5F, 3.5F, index}), 1);
    REQUIRE_EQ(mismatches({1.5F, 1e-20F, 1e-35F, index}), 0);
    REQUIRE_EQ(mismatches({index, 1.5F}), 0);
    REQUIRE_EQ(mismatches({1.5F, 2.5F, 3.5F, index}, false), 0);
    const auto differ = [&floats](std::uint32_t one, std::uint32_t other, bool packsIntegers) {
        return compare(floats, packed({std::bit_cast<float>(one)}), packed({std::bit_cast<float>(other)}),
                       givenOrDefault({}, packsIntegers))
                   .mismatches > 0;
    };
    REQUIRE_UNARY(differ(~0U, ~6U, true));
    REQUIRE_FALSE(differ(~0U, ~6U, false));
    REQUIRE_FALSE(differ(0xFFC00000, 0x7FFFFFFF, true)); // The NaNs of x86 and of NVIDIA.
    Bytes indices = packed(std::vector(16, index));
    nudge(floats, indices, {1}, false);
    REQUIRE_EQ(indices, packed(std::vector(16, index)));
}

TEST_CASE("a few packed integers count as often as they occur")
{
    std::vector<float> values(4096);
    for (std::uint32_t index = 0; index < values.size(); ++index)
        values[index] = index % 4 == 3 ? std::bit_cast<float>(1 + (index % 3)) : static_cast<float>(index);
    const Bytes expected = packed(values);
    values.back() = 0;
    REQUIRE_EQ(compare(vectorLayout(Scalar::Float, 1), packed(values), expected, givenOrDefault({}, true)).mismatches,
               1);
}

TEST_CASE("the typical magnitude does not come from one channel")
{
    for (const std::size_t channels : {2U, 3U, 4U, 5U, 7U, 9U}) {
        for (const std::size_t pixels : {1000U, 4096U, 12288U, 100'000U}) {
            std::vector<float> values(channels * pixels);
            for (std::size_t index = 0; index < values.size(); ++index)
                values[index] = (index % channels == 0 ? 1e5F : 1) * (1 + (static_cast<float>(index) * 1e-6F));
            REQUIRE_LT(typicalMagnitudes(vectorLayout(Scalar::Float, 1), packed(values)).front(), 2e3);
        }
    }
}

TEST_CASE("an expected NaN proves nothing")
{
    const Layout floats = vectorLayout(Scalar::Float, 1);
    REQUIRE_FALSE(differsFromInitial(floats, packed({0, 1}), packed({NAN, 1}), {}));
    REQUIRE_UNARY(differsFromInitial(floats, packed({0, 1}), packed({NAN, 2}), {}));
    REQUIRE_UNARY(differsFromInitial(floats, packed({NAN, 1}), packed({0, 1}), {}));
}

TEST_CASE("only what nudging moves is excused")
{
    const Layout floats = vectorLayout(Scalar::Float, 1);
    const Bytes plain = packed({1, 1});
    const std::vector nudged = {packed({1.01F, 1})};
    const auto first = [&](const std::vector<float>& actual) {
        return firstBeyondRounding(floats, packed(actual), plain, {4, {}, {}}, plain, nudged);
    };
    REQUIRE_EQ(first({1.1F, 1}), std::nullopt);
    REQUIRE_EQ(first({2, 1}), 0);
    REQUIRE_EQ(first({1, 1.1F}), 1);
}

TEST_CASE("a NaN that was there is not new")
{
    const NonFinite found =
        findNonFinite(vectorLayout(Scalar::Float, 1), packed({NAN, -INFINITY, NAN}), packed({NAN, 1, 1}));
    REQUIRE_EQ(found.nan, 2);
    REQUIRE_EQ(found.infinity, 1);
}

} // namespace cldeck::test
