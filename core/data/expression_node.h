// A project's expression with its names resolved, as it is evaluated.
#pragma once

#include "core/data/expression.h"
#include "core/data/expression_syntax.h"

#include <array>

namespace cldeck {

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
