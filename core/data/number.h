// A number as a user wrote it. Integers stay exact over the whole range of long and ulong.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

namespace cldeck {

/// The unsigned alternative holds only what the signed one cannot, so that equal integers compare equal.
using Number = std::variant<std::int64_t, std::uint64_t, double>;

Number fromUnsigned(std::uint64_t value);
double toDouble(const Number& number);

/// Decimal and hexadecimal integers, decimals with a point and C's `f` suffix, "nan", "inf" and "-inf".
std::optional<Number> parseNumber(std::string_view text);
/// The shortest text that reads back as the same number, of the same kind.
std::string formatNumber(const Number& number);

} // namespace cldeck
