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

    bool operator==(const Tolerance&) const = default;
};

struct Comparison {
    std::uint64_t mismatches = 0; // In elements.
    std::optional<std::uint64_t> firstIndex;
    /// The largest distance between two finite values, also within the tolerance. For integers it is the difference.
    std::uint64_t worstUlp = 0;
    double worstError = 0; // The same as a difference, which says more near zero.
};

/// -0 equals 0, NaN matches only NaN, an infinity only itself, and padding is ignored. The sizes must be equal.
Comparison compare(const Layout& layout, std::string_view actual, std::string_view expected,
                   const Tolerance& tolerance);
/// By the same rules, 1 for each element that does not match.
std::vector<std::uint8_t> markMismatches(const Layout& layout, std::string_view actual, std::string_view expected,
                                         const Tolerance& tolerance);

} // namespace cldeck
