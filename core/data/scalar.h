// OpenCL C's scalar types, and checked conversions between them and numbers.
#pragma once

#include "core/base/result.h"
#include "core/data/number.h"

#include <cstring>

namespace cldeck {

enum class Scalar : std::uint8_t { Char, UChar, Short, UShort, Int, UInt, Long, ULong, Half, Float, Double };
constexpr std::size_t scalarCount = 11;

/// IEEE 754 binary16.
struct Half {
    std::uint16_t bits = 0;

    Half() = default;
    explicit Half(double value);
    explicit operator double() const;
};

/// Calls `visitor` with a zero of the host type that has the scalar's representation.
template <typename Visitor>
decltype(auto) visitScalar(Scalar scalar, const Visitor& visitor)
{
    // clang-format off
    // NOLINTBEGIN(bugprone-branch-clone): the types differ
    switch (scalar) {
    case Scalar::Char: return visitor(std::int8_t{});
    case Scalar::UChar: return visitor(std::uint8_t{});
    case Scalar::Short: return visitor(std::int16_t{});
    case Scalar::UShort: return visitor(std::uint16_t{});
    case Scalar::Int: return visitor(std::int32_t{});
    case Scalar::UInt: return visitor(std::uint32_t{});
    case Scalar::Long: return visitor(std::int64_t{});
    case Scalar::ULong: return visitor(std::uint64_t{});
    case Scalar::Half: return visitor(Half{});
    case Scalar::Float: return visitor(float{});
    default: return visitor(double{});
    }
    // NOLINTEND(bugprone-branch-clone)
    // clang-format on
}

template <typename T>
T loadAs(const char* from)
{
    T value;
    std::memcpy(static_cast<void*>(&value), from, sizeof value);
    return value;
}

template <typename T>
void storeAs(char* into, T value)
{
    std::memcpy(into, &value, sizeof value);
}

constexpr bool isReal(Scalar scalar)
{
    return scalar >= Scalar::Half;
}

std::string_view scalarName(Scalar scalar);
std::size_t scalarSize(Scalar scalar);

Number loadScalar(Scalar scalar, const char* from);
/// Rounds to a floating type; refuses a fraction for an integer, and anything outside the type's range.
Result<> storeScalar(Scalar scalar, const Number& number, char* into);
/// The shortest text that reads back as the same value of this type.
std::string formatScalar(Scalar scalar, const char* from);

} // namespace cldeck
