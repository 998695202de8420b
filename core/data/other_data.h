// Alternative input data, to tell two kernels apart where a project's own data cannot.
#pragma once

#include "core/data/compare.h"

namespace cldeck {

/// Wide exposes more differences. Narrow is likelier to be valid input: no negative floats, and integers of 0 or 1.
enum class Spread : std::uint8_t { Wide, Narrow };

/// Whether the buffer is just a few integers, for which a kernel may accept no other values.
bool mayBeCounters(const Layout& layout, std::uint64_t count);

/// Randomises each component that has one value in most elements, as in a buffer of zeros. Other components may have a
/// structure, such as an order, that candidates are right to rely on. Returns nothing if no component qualifies.
/// Integers may be indices or codes, so they are drawn from the values present, or else stay below `indexLimit`.
std::optional<Bytes> randomized(const Layout& layout, std::string_view bytes, Spread spread, std::uint64_t indexLimit,
                                std::uint64_t seed);

/// Returns `initial` with a poison value, far outside any rounding error, wherever it already matches the answer.
Bytes poisoned(const Layout& layout, std::string_view initial, std::string_view answer, const Tolerance& tolerance);

/// Returns `initial` with the poison only where a run overwrote it. A value that the run left alone is an input, or is
/// no part of the result.
Bytes withOverwrittenPoison(const Layout& layout, std::string_view initial, std::string_view poison,
                            std::string_view afterRun);

/// Moves each float by a few ULP, as different rounding would.
Bytes jittered(const Layout& layout, Bytes bytes);

/// Replaces each float of 0 or 1 in a kernel argument, since those values would hide a factor or a whole term.
Bytes withoutNeutralFloats(const Layout& layout, Bytes value);

} // namespace cldeck
