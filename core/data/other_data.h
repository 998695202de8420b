// Contents that tell two kernels apart where a project's own do not.
#pragma once

#include "core/data/compare.h"

namespace cldeck {

/// The wide one shows more. The narrow one is likelier to be valid input: no negative float, and integers of 0 or 1.
enum class Spread : std::uint8_t { Wide, Narrow };

/// A few integers, for which a kernel may accept no other value.
bool mayBeCounters(const Layout& layout, std::uint64_t count);

/// With random numbers for each component that has one value in most elements, as in a buffer of zeros. Any other may
/// have a structure, such as an order, that candidates are right to rely on. Nothing if there is no such component.
/// Integers may be indices or codes, so they are drawn from those that are there, or else stay below `indexLimit`.
std::optional<Bytes> randomized(const Layout& layout, std::string_view bytes, Spread spread, std::uint64_t indexLimit,
                                std::uint64_t seed);

/// With another value, far outside any rounding, wherever `initial` holds the answer already.
Bytes poisoned(const Layout& layout, std::string_view initial, std::string_view answer, const Tolerance& tolerance);

/// `initial` with the poison that a run has overwritten. What a run leaves is an input, or is no part of the result.
Bytes withOverwrittenPoison(const Layout& layout, std::string_view initial, std::string_view poison,
                            std::string_view afterRun);

/// With each float a few ULP off, as after other rounding.
Bytes jittered(const Layout& layout, Bytes bytes);

/// For an argument: with another value for each float of 0 or 1, which would hide a factor or a whole term.
Bytes withoutNeutralFloats(const Layout& layout, Bytes value);

} // namespace cldeck
