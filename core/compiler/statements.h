// Parses a function's body into its assignments and conditions, in the order of the text. Control flow is not kept, and
// what cannot be parsed is left out, so this serves guesses and never a verdict.
#pragma once

#include "core/data/expression_syntax.h"

#include <memory>

namespace cldeck {

/// A tree with the text that it points into.
struct ParsedExpression {
    std::shared_ptr<const std::string> text = {};
    SyntaxTree tree = {}; // Empty if there is no expression.
};

struct Statement {
    enum class Kind : std::uint8_t {
        Evaluate, // A call, or a condition of an `if` or a `while`.
        Assign,   // Also a declaration with a value.
        Add,      // += and -=
        Modify,   // The other compound assignments.
        Return,
        LoopStart,  // The first clause of a `for`.
        LoopTest,   // Its second, if the loop counts in ones. Otherwise that is an Evaluate.
        LocalArray, // The target is its name with its extents as subscripts.
    };

    Kind kind = Kind::Evaluate;
    ParsedExpression target = {};
    ParsedExpression value = {};
};

/// Casts are dropped, but "(global float4*)p" becomes "cast_float4(p)" and "(int2)(x, y)" becomes "int2(x, y)".
std::vector<Statement> parseStatements(std::span<const std::string_view> body);

} // namespace cldeck
