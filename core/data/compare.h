// Compares a buffer with what was expected of it.
#pragma once

#include "core/data/layout.h"

namespace cldeck {

/// A value matches if it is within any one of these bounds. With no bound set, it must be equal.
struct Tolerance {
    std::optional<std::uint64_t> ulp;
    std::optional<double> absolute;
    std::optional<double> relative; // Relative to the expected value.
    bool floatsOnly = false;        // If set, integers must be equal.
    /// Floats also match within the rounding that suits their type and the magnitude of the expected data.
    bool scaled = false;
    bool packsIntegers = false; // If set, floats that look like the bits of integers must be equal.

    bool operator==(const Tolerance&) const = default;
};

struct Comparison {
    std::uint64_t mismatches = 0; // In elements.
    std::optional<std::uint64_t> firstIndex;
    /// The largest distance between two values, even if within the tolerance. For integers it is the difference. If a
    /// NaN or an infinity does not match, this is the largest uint64_t, and `worstError` is infinite.
    std::uint64_t worstUlp = 0;
    double worstError = 0; // The largest absolute difference, which says more than ULP near zero.

    /// Merges in the comparison of a later part of the buffer, which starts at element `first`.
    void append(const Comparison& part, std::uint64_t first);
};

/// For each component, the median of the distinct magnitudes of its finite non-zero values; or 0 if there is none.
/// Neither an outlier nor a sentinel such as FLT_MAX moves the median, however often it occurs.
std::vector<double> typicalMagnitudes(const Layout& layout, std::string_view bytes);
/// What a scaled tolerance allows, as a fraction of a value or of the typical magnitude, whichever is larger.
constexpr double roundingAllowance(Scalar scalar)
{
    if (scalar == Scalar::Float)
        return 1e-5;
    return scalar == Scalar::Double ? 1e-13 : 4e-3;
}

/// Below this, a float or a double is subnormal, and may be the bits of an integer. 0 for other types.
constexpr double subnormalLimit(Scalar scalar)
{
    if (scalar == Scalar::Float)
        return 0x1p-126;
    return scalar == Scalar::Double ? 0x1p-1022 : 0;
}

/// -0 equals 0, NaN matches only NaN, an infinity only itself, and padding is ignored. The sizes must be equal.
Comparison compare(const Layout& layout, std::string_view actual, std::string_view expected,
                   const Tolerance& tolerance);
/// Returns 1 for each element that does not match, by the rules of compare().
std::vector<std::uint8_t> markMismatches(const Layout& layout, std::string_view actual, std::string_view expected,
                                         const Tolerance& tolerance);

} // namespace cldeck
