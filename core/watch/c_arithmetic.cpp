#include "core/watch/c_arithmetic.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <cmath>

namespace cldeck::sim {
namespace {

bool isUnsigned(Scalar type)
{
    return type == Scalar::UInt || type == Scalar::ULong;
}

/// Integers that are narrower than int become int, and half is calculated as float.
Scalar promoted(Scalar type)
{
    return type == Scalar::Half ? Scalar::Float : std::max(type, Scalar::Int);
}

TypedNumber wrapped(std::uint64_t bits, Scalar type)
{
    if (isUnsigned(type))
        return {fromUnsigned(type == Scalar::UInt ? static_cast<std::uint32_t>(bits) : bits), type};
    return {type == Scalar::Int ? static_cast<std::int32_t>(bits) : static_cast<std::int64_t>(bits), type};
}

TypedNumber rounded(double value, Scalar type)
{
    return {type == Scalar::Float ? static_cast<float>(value) : value, type};
}

template <typename T>
std::optional<TypedNumber> compared(Operation operation, T a, T b)
{
    // clang-format off
    switch (operation) {
    case Operation::Less: return truth(a < b);
    case Operation::LessOrEqual: return truth(a <= b);
    case Operation::Greater: return truth(a > b);
    case Operation::GreaterOrEqual: return truth(a >= b);
    case Operation::Equal: return truth(a == b);
    case Operation::NotEqual: return truth(a != b);
    default: return std::nullopt;
    }
    // clang-format on
}

Result<TypedNumber> calculateReals(Operation operation, std::string_view sign, double a, double b, Scalar type)
{
    // clang-format off
    switch (operation) {
    case Operation::Add: return rounded(a + b, type);
    case Operation::Subtract: return rounded(a - b, type);
    case Operation::Multiply: return rounded(a * b, type);
    case Operation::Divide: return rounded(a / b, type);
    default: break;
    }
    // clang-format on
    const auto answer = compared(operation, a, b);
    return answer ? Result<TypedNumber>(*answer) : unfitOperator(sign);
}

/// The operands have been converted to the type.
Result<TypedNumber> calculateIntegers(Operation operation, std::uint64_t a, std::uint64_t b, Scalar type)
{
    const auto x = static_cast<std::int64_t>(a);
    const auto y = static_cast<std::int64_t>(b);
    if (const auto answer = isUnsigned(type) ? compared(operation, a, b) : compared(operation, x, y))
        return *answer;
    const bool divides = operation == Operation::Divide;
    if (divides || operation == Operation::Remainder) {
        if (b == 0)
            return fail(Fault::Code, Message::tr("division by zero"));
        if (isUnsigned(type))
            return wrapped(divides ? a / b : a % b, type);
        if (y == -1) // The smallest long cannot be negated, and dividing it by -1 would trap.
            return wrapped(divides ? 0 - a : 0, type);
        return wrapped(static_cast<std::uint64_t>(divides ? x / y : x % y), type);
    }
    const std::uint64_t shift = b % (8 * scalarSize(type)); // OpenCL C uses only the low bits of the count.
    // clang-format off
    switch (operation) {
    case Operation::Add: return wrapped(a + b, type);
    case Operation::Subtract: return wrapped(a - b, type);
    case Operation::Multiply: return wrapped(a * b, type);
    case Operation::BitAnd: return wrapped(a & b, type);
    case Operation::BitOr: return wrapped(a | b, type);
    case Operation::BitXor: return wrapped(a ^ b, type);
    case Operation::ShiftLeft: return wrapped(a << shift, type);
    default: return wrapped(isUnsigned(type) ? a >> shift : static_cast<std::uint64_t>(x >> shift), type);
    }
    // clang-format on
}

} // namespace

TypedNumber typedLiteral(const SyntaxNode& literal)
{
    const std::string text = lowercase(literal.token);
    if (std::holds_alternative<double>(literal.value))
        return rounded(toDouble(literal.value), text.ends_with('f') ? Scalar::Float : Scalar::Double);
    const std::uint64_t bits = bitsOf(literal.value);
    const bool unsignedSuffix = contains(text, "u");
    if (!contains(text, "l") && bits <= UINT32_MAX && (bits <= INT32_MAX || unsignedSuffix || text.starts_with("0x")))
        return {literal.value, unsignedSuffix || bits > INT32_MAX ? Scalar::UInt : Scalar::Int};
    return {literal.value, unsignedSuffix || bits > INT64_MAX ? Scalar::ULong : Scalar::Long};
}

TypedNumber truth(bool value)
{
    return {std::int64_t{value ? 1 : 0}};
}

std::uint64_t bitsOf(const Number& number)
{
    const auto truncated = [](double real) {
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(std::fabs(real) < 9e18 ? real : 0));
    };
    return std::visit(Overloaded{truncated, [](std::integral auto whole) { return static_cast<std::uint64_t>(whole); }},
                      number);
}

Result<TypedNumber> calculate(Operation operation, std::string_view sign, const TypedNumber& left,
                              const TypedNumber& right)
{
    // From int on, Scalar's order is the rank that the usual arithmetic conversions go by.
    const Scalar common = std::max(promoted(left.type), promoted(right.type));
    if (isReal(common)) {
        const auto converted = [common](const TypedNumber& number) {
            return toDouble(rounded(toDouble(number.value), common).value);
        };
        return calculateReals(operation, sign, converted(left), converted(right), common);
    }
    const bool shifts = operation == Operation::ShiftLeft || operation == Operation::ShiftRight;
    const Scalar type = shifts ? promoted(left.type) : common;
    const auto converted = [type](const TypedNumber& number) {
        return bitsOf(wrapped(bitsOf(number.value), type).value);
    };
    return calculateIntegers(operation, converted(left), converted(right), type);
}

tl::unexpected<Error> unfitOperator(std::string_view sign)
{
    return badInput(Message::tr("The operator %1 cannot be applied here.").with(sign));
}

} // namespace cldeck::sim
