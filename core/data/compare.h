// Compares a buffer with what was expected of it.
#pragma once

#include "core/data/layout.h"

namespace cldeck {

/// Within any one of these is a match. With none, only equality is.
struct Tolerance {
    std::optional<std::uint64_t> ulp;
    std::optional<double> absolute;
    std::optional<double> relative; // To the expected value.
    bool floatsOnly = false;        // Then integers must be equal.
    /// Floats also match within the rounding that suits their type and the magnitude of the expected data.
    bool scaled = false;

    bool operator==(const Tolerance&) const = default;
};

struct Comparison {
    std::uint64_t mismatches = 0; // In elements.
    std::optional<std::uint64_t> firstIndex;
    /// The largest distance between two values, also within the tolerance. For integers it is the difference. Where
    /// NaN or an infinity does not match, it is the largest number, and the error is infinite.
    std::uint64_t worstUlp = 0;
    double worstError = 0; // The same as a difference, which says more near zero.

    /// Adds the comparison of a later part, which starts at that element.
    void append(const Comparison& part, std::uint64_t first);
};

/// For each component, the median of the distinct sizes of its finite values other than 0; or 0 if there is none.
/// Neither an outlier nor a marker such as FLT_MAX moves it, however often that occurs.
std::vector<double> typicalMagnitudes(const Layout& layout, std::string_view bytes);
/// What a scaled tolerance allows, as a share of a value or of the typical magnitude, whichever is larger.
constexpr double roundingAllowance(Scalar scalar)
{
    if (scalar == Scalar::Float)
        return 1e-5;
    return scalar == Scalar::Double ? 1e-13 : 4e-3;
}

/// -0 equals 0, NaN matches only NaN, an infinity only itself, and padding is ignored. The sizes must be equal.
Comparison compare(const Layout& layout, std::string_view actual, std::string_view expected,
                   const Tolerance& tolerance);
/// By the same rules, 1 for each element that does not match.
std::vector<std::uint8_t> markMismatches(const Layout& layout, std::string_view actual, std::string_view expected,
                                         const Tolerance& tolerance);

} // namespace cldeck
