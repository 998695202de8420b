// Arithmetic as OpenCL C does it: with promotions, the usual conversions, and results that wrap in their type.
#pragma once

#include "core/data/expression_syntax.h"
#include "core/data/scalar.h"

namespace cldeck::sim {

struct TypedNumber {
    Number value;
    Scalar type = Scalar::Int;
};

/// The type is the one that the literal's digits and suffix give it.
TypedNumber typedLiteral(const SyntaxNode& literal);
TypedNumber truth(bool value);
/// Returns the number in two's complement, extended to 64 bits. A floating-point value is truncated.
std::uint64_t bitsOf(const Number& number);

/// Applies a binary operator other than && and ||. `sign` names it in an error.
Result<TypedNumber> calculate(Operation operation, std::string_view sign, const TypedNumber& left,
                              const TypedNumber& right);

tl::unexpected<Error> unfitOperator(std::string_view sign);

} // namespace cldeck::sim
