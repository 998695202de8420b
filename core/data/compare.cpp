#include "core/data/compare.h"

#include <algorithm>
#include <bit>
#include <cmath>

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
        const std::uint64_t bits = std::bit_cast<Bits>(value);
        return (bits & sign) != 0 ? middle - (bits & ~sign) : middle + bits;
    }
}

template <typename T>
bool matches(T actual, T expected, const Tolerance& tolerance)
{
    const auto got = static_cast<double>(actual);
    const auto want = static_cast<double>(expected);
    if (!std::isfinite(got) || !std::isfinite(want))
        return got == want || (std::isnan(got) && std::isnan(want));
    const std::uint64_t steps = std::max(rank(actual), rank(expected)) - std::min(rank(actual), rank(expected));
    if (steps <= tolerance.ulp.value_or(0))
        return true;
    // Doubles cannot tell large 64-bit integers apart.
    const double error = std::is_integral_v<T> ? static_cast<double>(steps) : std::abs(got - want);
    return error <= tolerance.absolute.value_or(0) || error <= tolerance.relative.value_or(0) * std::abs(want);
}

} // namespace

Comparison compare(const Layout& layout, std::string_view actual, std::string_view expected, const Tolerance& tolerance)
{
    constexpr std::uint64_t run = 4096;
    const std::uint64_t size = layout.size;
    const std::uint64_t count = actual.size() / size;
    Comparison result;
    std::vector<std::uint8_t> wrong;
    for (std::uint64_t first = 0; first < count; first += run) {
        const std::string_view got = actual.substr(first * size, run * size);
        const std::string_view want = expected.substr(first * size, run * size);
        if (got == want)
            continue;
        wrong.assign(got.size() / size, 0);
        for (const Component& component : layout.components) {
            visitScalar(component.scalar, [&]<typename T>(T) {
                for (std::size_t element = 0; element < wrong.size(); ++element) {
                    const std::uint64_t offset = (element * size) + component.offset;
                    if (!matches(loadAs<T>(&got[offset]), loadAs<T>(&want[offset]), tolerance))
                        wrong[element] = 1;
                }
            });
        }
        result.mismatches += static_cast<std::uint64_t>(std::ranges::count(wrong, 1));
        if (!result.firstIndex && result.mismatches > 0)
            result.firstIndex = first + static_cast<std::uint64_t>(std::ranges::find(wrong, 1) - wrong.begin());
    }
    return result;
}

} // namespace cldeck
