// What rounding can do to data, and what it cannot.
#pragma once

#include "core/data/compare.h"

namespace cldeck {

struct Nudging {
    std::uint64_t seed = 0;
    std::uint32_t reach = 4;  // In units in the last place. A half moves by one.
    bool sparesExact = false; // Whether to leave the numbers with few digits, which are hardly a result of rounding.
};

/// Moves each floating-point number by some units in the last place, at random. With `integersToo`, a quarter of
/// the integers move by one, as an image's fractions may. Zeros, subnormal floats, infinities and NaNs stay.
void nudge(const Layout& layout, Bytes& bytes, const Nudging& how, bool integersToo);

/// Finds the first mismatch between `actual` and `expected` that rounding does not explain. `nudged` are the results of
/// runs with nudged data, and `plain` is that of the same run without. All have the same size.
///
/// A number may be off by 16 times as much as nudging has moved it. Others may have tipped over a threshold: as many as
/// nudging has moved beyond the tolerance, and by four times as much.
std::optional<std::uint64_t> firstBeyondRounding(const Layout& layout, std::string_view actual,
                                                 std::string_view expected, const Tolerance& tolerance,
                                                 std::string_view plain, std::span<const Bytes> nudged);

/// 16 units in the last place of the typical floating-point number; 0 if there is none.
double noiseOf(const Layout& layout, std::string_view bytes);

/// For each number, `actual` less `expected`, as a double.
Bytes differenceOf(const Layout& layout, std::string_view actual, std::string_view expected);

/// The first elements with a NaN or an infinity where `before`, which may be empty, has none of that kind.
struct NonFinite {
    std::optional<std::uint64_t> nan;
    std::optional<std::uint64_t> infinity;
};
NonFinite findNonFinite(const Layout& layout, std::string_view bytes, std::string_view before = {});

} // namespace cldeck
