// The parsed form of an expression, shared by its parser and its evaluators.
#pragma once

#include "core/data/expression.h"

#include <array>

namespace cldeck {

enum class Operation : std::uint8_t {
    // clang-format off
    Literal, Index, Subscript, Choose, Negate, Not, Complement,
    Multiply, Divide, Remainder, Add, Subtract, ShiftLeft, ShiftRight,
    Less, LessOrEqual, Greater, GreaterOrEqual, Equal, NotEqual, BitAnd, BitXor, BitOr, And, Or,
    Min, Max, RoundUp, Abs,
    Pow, Uniform, Normal, Function, // These are for doubles only.
    // clang-format on
};

struct ExpressionNode {
    Operation operation = Operation::Literal;
    std::array<std::size_t, 3> operands = {};
    Number value = {};
    const NamedBuffer* buffer = nullptr;
    double (*function)(double) = nullptr;
    std::string_view functionName = {};
    std::uint64_t seed = 0;
};

} // namespace cldeck
