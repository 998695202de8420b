// Generated buffer contents. What a seed gives is part of the project format and must never change.
#pragma once

#include "core/data/expression.h"

namespace cldeck {

/// "zero", "random" and "index". Any other fill is an expression of `i`, the component's index.
const std::vector<std::string>& namedFills();

/// The value at `index` of the SplitMix64 sequence that starts from `seed`.
constexpr std::uint64_t splitMix64(std::uint64_t seed, std::uint64_t index)
{
    std::uint64_t z = seed + ((index + 1) * 0x9E3779B97F4A7C15U);
    z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31U);
}

/// Finds a misspelt fill without generating anything.
Result<> checkFill(std::string_view fill, const Scope& scope);

/// Generates `count` elements with zeroed padding. For an integer type an expression's fraction is dropped, as in C.
Result<Bytes> generate(const Layout& layout, std::uint64_t count, std::string_view fill, std::uint64_t seed,
                       const Scope& scope);

} // namespace cldeck
