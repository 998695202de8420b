#include "core/data/compare.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace cldeck {
namespace {

/// Maps values to integers in their order, with neighbouring values one apart and both zeros together.
template <typename T>
std::uint64_t rank(T value)
{
    constexpr std::uint64_t middle = std::uint64_t{1} << 63U;
    if constexpr (std::is_integral_v<T>) {
        return static_cast<std::uint64_t>(+value) + (std::is_signed_v<T> ? middle : 0);
    } else {
        using Bits = std::conditional_t<sizeof(T) == 2, std::uint16_t,
                                        std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>>;
        constexpr std::uint64_t sign = std::uint64_t{1} << ((sizeof(T) * 8) - 1);
        const auto bits = std::uint64_t{std::bit_cast<Bits>(value)};
        return (bits & sign) != 0 ? middle - (bits & ~sign) : middle + bits;
    }
}

/// The tolerance of one component, in plain bounds.
struct Bound {
    Tolerance tolerance;
    double exactBelow = 0; // Smaller values must be equal.
};

/// A small negative integer has the bits of a NaN, but not of one that arithmetic makes.
template <typename T>
bool isNegativeInteger([[maybe_unused]] T value)
{
    if constexpr (std::is_floating_point_v<T>)
        return rank(value) < rank(-std::numeric_limits<T>::quiet_NaN());
    return false;
}

template <typename T>
bool matches(T actual, T expected, const Bound& bound, Comparison& worst)
{
    const Tolerance& tolerance = bound.tolerance;
    const auto got = static_cast<double>(actual);
    const auto want = static_cast<double>(expected);
    if (!std::isfinite(got) || !std::isfinite(want)) {
        const bool isPacked = tolerance.packsIntegers && (isNegativeInteger(actual) || isNegativeInteger(expected));
        if (rank(actual) == rank(expected) || (std::isnan(got) && std::isnan(want) && !isPacked))
            return true;
        worst.worstUlp = std::numeric_limits<std::uint64_t>::max();
        worst.worstError = std::numeric_limits<double>::infinity();
        return false;
    }
    const std::uint64_t steps = std::max(rank(actual), rank(expected)) - std::min(rank(actual), rank(expected));
    // Doubles cannot tell large 64-bit integers apart.
    const double error = std::is_integral_v<T> ? static_cast<double>(steps) : std::abs(got - want);
    worst.worstUlp = std::max(worst.worstUlp, steps);
    worst.worstError = std::max(worst.worstError, error);
    if ((std::is_integral_v<T> && tolerance.floatsOnly) || std::abs(want != 0 ? want : got) < bound.exactBelow)
        return steps == 0;
    return steps <= tolerance.ulp.value_or(0) || error <= tolerance.absolute.value_or(0) ||
           error <= tolerance.relative.value_or(0) * std::abs(want);
}

/// The magnitudes of a component's finite values other than 0, from a sample, in ascending order.
std::vector<double> sampledMagnitudes(const Layout& layout, const Component& component, std::string_view bytes)
{
    constexpr std::uint64_t samples = 4096;
    const std::uint64_t count = bytes.size() / layout.size;
    const std::uint64_t skips = count < 2 * samples ? 1 : 2 * (count / samples);
    std::vector<double> sizes;
    visitScalar(component.scalar, [&]<typename T>(T) {
        for (std::uint64_t element = 0; element < count; ++element) {
            const double size =
                std::abs(static_cast<double>(loadAs<T>(&bytes[(element * layout.size) + component.offset])));
            if (size == 0 || !std::isfinite(size))
                continue;
            sizes.push_back(size);
            // The steps are uneven, so that they follow no column of a grid and no channel of a picture.
            element += ((sizes.size() * 0x9E3779B97F4A7C15U) >> 32U) % skips;
        }
    });
    std::ranges::sort(sizes);
    return sizes;
}

std::vector<double> distinct(std::vector<double> sizes)
{
    sizes.erase(std::ranges::unique(sizes).begin(), sizes.end());
    return sizes;
}

double typicalAmong(std::span<const double> sizes, Scalar scalar)
{
    // Quantities of different scales may share a buffer. The allowance must not swallow the smallest of them,
    // unless that is a rare one.
    const double headroom = isReal(scalar) ? std::min(1e3, 1e-2 / roundingAllowance(scalar)) : 1;
    double smallest = 0;
    for (std::size_t among = sizes.size(); among > 0 && among * 32 >= sizes.size();) {
        smallest = sizes[(among - 1) / 2];
        among = static_cast<std::size_t>(std::ranges::lower_bound(sizes, smallest / 256) - sizes.begin());
    }
    return sizes.empty() ? 0 : std::min(sizes[(sizes.size() - 1) / 2], headroom * smallest);
}

/// An index that as_float() has stored in a float is subnormal. So is a number that has underflowed, but then others
/// lie just above the subnormal range.
bool holdsPackedIntegers(std::span<const double> sizes, Scalar scalar)
{
    const auto normal = std::ranges::lower_bound(sizes, subnormalLimit(scalar));
    return normal != sizes.begin() && (normal - sizes.begin()) * 32 >= std::ssize(sizes) &&
           (normal == sizes.end() || *normal > subnormalLimit(scalar) * 0x1p26);
}

std::vector<Bound> boundsFor(const Layout& layout, std::string_view expected, const Tolerance& tolerance)
{
    std::vector<Bound> bounds;
    for (const Component& component : layout.components) {
        Bound& bound = bounds.emplace_back(Bound{tolerance});
        if (!tolerance.scaled || !isReal(component.scalar))
            continue;
        const std::vector<double> sample = sampledMagnitudes(layout, component, expected);
        const std::vector<double> sizes = distinct(sample);
        const double share = roundingAllowance(component.scalar);
        bound.tolerance.relative = std::max(tolerance.relative.value_or(0), share);
        bound.tolerance.absolute =
            std::max(tolerance.absolute.value_or(0), share * typicalAmong(sizes, component.scalar));
        if (tolerance.packsIntegers &&
            (holdsPackedIntegers(sample, component.scalar) || holdsPackedIntegers(sizes, component.scalar)))
            bound.exactBelow = subnormalLimit(component.scalar);
    }
    return bounds;
}

Tolerance strictestOf(std::span<const Bound> bounds)
{
    Tolerance strictest = bounds.front().tolerance;
    for (const auto& [tolerance, exactBelow] : bounds) {
        if (exactBelow > 0)
            return {};
        strictest.absolute = std::min(strictest.absolute, tolerance.absolute);
    }
    return strictest;
}

std::vector<std::uint8_t> judgeEach(const Layout& layout, std::string_view actual, std::string_view expected,
                                    std::span<const Bound> bounds, Comparison& worst)
{
    std::vector<std::uint8_t> wrong(actual.size() / layout.size);
    for (std::size_t lane = 0; const Component& component : layout.components) {
        const Bound& bound = bounds[lane++];
        visitScalar(component.scalar, [&]<typename T>(T) {
            for (std::size_t element = 0; element < wrong.size(); ++element) {
                const std::uint64_t offset = (element * layout.size) + component.offset;
                if (!matches(loadAs<T>(&actual[offset]), loadAs<T>(&expected[offset]), bound, worst))
                    wrong[element] = 1;
            }
        });
    }
    return wrong;
}

/// The common case, in a loop that the compiler vectorises: floats that are all finite and clearly match.
bool floatsClearlyMatch(std::string_view actual, std::string_view expected, const Tolerance& tolerance,
                        Comparison& worst)
{
    // A little stricter than the tolerance, so that rounding to float lets nothing wrong through.
    constexpr double margin = 0.999;
    const auto ulp = static_cast<std::int32_t>(std::min<std::uint64_t>(tolerance.ulp.value_or(0), 0x7FFFFFFF));
    const auto absolute = static_cast<float>(std::min(tolerance.absolute.value_or(0), 1e38) * margin);
    const auto relative = static_cast<float>(std::min(tolerance.relative.value_or(0), 1.0) * margin);
    std::int32_t mostSteps = 0;
    std::int32_t errorBits = 0; // Non-negative floats are ordered like their bit patterns.
    std::int32_t possiblyConstrained = 0;
    for (std::size_t offset = 0; offset < actual.size(); offset += sizeof(float)) {
        const auto gotBits = loadAs<std::int32_t>(actual.data() + offset);
        const auto wantBits = loadAs<std::int32_t>(expected.data() + offset);
        const std::int32_t got = gotBits & 0x7FFFFFFF;
        const std::int32_t want = wantBits & 0x7FFFFFFF;
        const std::int32_t steps = std::abs(got - want);
        const float error = std::abs(std::bit_cast<float>(got) - std::bit_cast<float>(want));
        const int far =
            static_cast<int>(error < 0x1p-100F) |
            (static_cast<int>(error > absolute) & static_cast<int>(error > relative * std::bit_cast<float>(want)));
        possiblyConstrained |= static_cast<int>((gotBits ^ wantBits) < 0) |
                               static_cast<int>(std::max(got, want) >= 0x7F800000) |
                               (static_cast<int>(steps > ulp) & far);
        mostSteps = std::max(mostSteps, steps);
        errorBits = std::max(errorBits, std::bit_cast<std::int32_t>(error));
    }
    if (possiblyConstrained == 0) {
        worst.worstUlp = std::max(worst.worstUlp, static_cast<std::uint64_t>(mostSteps));
        worst.worstError = std::max<double>(worst.worstError, std::bit_cast<float>(errorBits));
    }
    return possiblyConstrained == 0;
}

} // namespace

void Comparison::append(const Comparison& part, std::uint64_t first)
{
    mismatches += part.mismatches;
    worstUlp = std::max(worstUlp, part.worstUlp);
    worstError = std::max(worstError, part.worstError);
    if (part.firstIndex && !firstIndex)
        firstIndex = first + *part.firstIndex;
}

std::vector<double> typicalMagnitudes(const Layout& layout, std::string_view bytes)
{
    std::vector<double> magnitudes(layout.components.size());
    std::ranges::transform(layout.components, magnitudes.begin(), [&](const Component& component) {
        return typicalAmong(distinct(sampledMagnitudes(layout, component, bytes)), component.scalar);
    });
    return magnitudes;
}

Comparison compare(const Layout& layout, std::string_view actual, std::string_view expected, const Tolerance& tolerance)
{
    constexpr std::uint64_t run = 1024;
    const std::uint64_t size = layout.size;
    const bool floats = layout.denseScalar() == Scalar::Float;
    const std::vector<Bound> bounds = boundsFor(layout, expected, tolerance);
    const Tolerance strictest = floats ? strictestOf(bounds) : Tolerance();
    Comparison result;
    for (std::uint64_t first = 0; first < actual.size() / size; first += run) {
        const std::string_view got = actual.substr(first * size, run * size);
        const std::string_view want = expected.substr(first * size, run * size);
        if (got == want || (floats && floatsClearlyMatch(got, want, strictest, result)))
            continue;
        const auto wrong = judgeEach(layout, got, want, bounds, result);
        result.mismatches += static_cast<std::uint64_t>(std::ranges::count(wrong, 1));
        if (!result.firstIndex && result.mismatches > 0)
            result.firstIndex = first + static_cast<std::uint64_t>(std::ranges::find(wrong, 1) - wrong.begin());
    }
    return result;
}

std::vector<std::uint8_t> markMismatches(const Layout& layout, std::string_view actual, std::string_view expected,
                                         const Tolerance& tolerance)
{
    Comparison ignored;
    return judgeEach(layout, actual, expected, boundsFor(layout, expected, tolerance), ignored);
}

} // namespace cldeck
