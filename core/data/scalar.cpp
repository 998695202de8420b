#include "core/data/scalar.h"

#include "core/base/strings.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace cldeck {
namespace {

template <typename T>
std::optional<T> convertExactly(const Number& number)
{
    const auto convert = []<typename From>(From value) -> std::optional<T> {
        if constexpr (!std::is_integral_v<T>) {
            const auto rounded = static_cast<T>(static_cast<double>(value));
            const bool overflow = std::isinf(static_cast<double>(rounded)) && !std::isinf(static_cast<double>(value));
            return overflow ? std::nullopt : std::optional(rounded);
        } else if constexpr (std::is_integral_v<From>) {
            return std::in_range<T>(value) ? std::optional(static_cast<T>(value)) : std::nullopt;
        } else {
            // Open at both ends: an integer just outside long's range is read as the double on its edge.
            const bool inRange = value > static_cast<double>(std::numeric_limits<T>::min()) - 1 &&
                                 value < std::ldexp(1.0, std::numeric_limits<T>::digits);
            return inRange && value == std::trunc(value) ? std::optional(static_cast<T>(value)) : std::nullopt;
        }
    };
    return std::visit(convert, number);
}

std::string formatHalf(Half half)
{
    for (int digits = 1; digits < 5; ++digits) {
        const auto shorter = parseWhole<double>(fmt::format("{:.{}g}", static_cast<double>(half), digits));
        if (shorter && Half(*shorter).bits == half.bits)
            return fmt::to_string(*shorter);
    }
    return fmt::format("{:.5g}", static_cast<double>(half));
}

} // namespace

Half::Half(double value)
{
    const double magnitude = std::abs(value);
    unsigned pattern = 0x7C00;
    if (std::isnan(value)) {
        pattern = 0x7E00;
    } else if (magnitude < 65520) {
        // The implicit bit, and a mantissa that rounds up, both carry into the exponent field.
        const int exponent = magnitude < 0x1p-14 ? -14 : std::ilogb(magnitude);
        const auto mantissa = static_cast<unsigned>(std::nearbyint(std::ldexp(magnitude, 10 - exponent)));
        pattern = (static_cast<unsigned>(exponent + 14) << 10U) + mantissa;
    }
    bits = static_cast<std::uint16_t>(pattern | (std::signbit(value) ? 0x8000U : 0U));
}

Half::operator double() const
{
    const auto exponent = static_cast<int>((bits >> 10U) & 0x1FU);
    const unsigned mantissa = bits & 0x3FFU;
    double magnitude = exponent == 0 ? std::ldexp(mantissa, -24) : std::ldexp(mantissa + 0x400, exponent - 25);
    if (exponent == 0x1F)
        magnitude = mantissa == 0 ? std::numeric_limits<double>::infinity() : std::numeric_limits<double>::quiet_NaN();
    return (bits & 0x8000U) != 0 ? -magnitude : magnitude;
}

std::string_view scalarName(Scalar scalar)
{
    static constexpr std::array<std::string_view, scalarCount> names = {
        "char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "half", "float", "double"};
    return names.at(static_cast<std::size_t>(scalar));
}

std::size_t scalarSize(Scalar scalar)
{
    return visitScalar(scalar, [](auto zero) { return sizeof zero; });
}

Number loadScalar(Scalar scalar, const char* from)
{
    return visitScalar(scalar, [from]<typename T>(T) -> Number {
        if constexpr (!std::is_integral_v<T>)
            return static_cast<double>(loadAs<T>(from));
        else if constexpr (std::is_signed_v<T>)
            return std::int64_t{loadAs<T>(from)};
        else
            return fromUnsigned(loadAs<T>(from));
    });
}

Result<> storeScalar(Scalar scalar, const Number& number, char* into)
{
    const bool stored = visitScalar(scalar, [&]<typename T>(T) {
        const auto value = convertExactly<T>(number);
        if (value)
            storeAs(into, *value);
        return value.has_value();
    });
    if (!stored)
        return badInput(Message::tr("%1 does not fit the type %2.").with(formatNumber(number), scalarName(scalar)));
    return {};
}

std::string formatScalar(Scalar scalar, const char* from)
{
    const Number number = loadScalar(scalar, from);
    if (!isReal(scalar) || std::isnan(toDouble(number)))
        return formatNumber(number);
    if (scalar == Scalar::Half)
        return formatHalf(loadAs<Half>(from));
    return scalar == Scalar::Float ? fmt::to_string(loadAs<float>(from)) : fmt::to_string(toDouble(number));
}

} // namespace cldeck
