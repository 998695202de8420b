// The parser of C expressions. It knows no names: a project's sizes and fills (expression.h) and the debugger's
// watches each evaluate its tree in their own way.
#pragma once

#include "core/base/result.h"
#include "core/data/number.h"

namespace cldeck {

enum class Operation : std::uint8_t {
    // clang-format off
    Literal, Name, Call, Subscript, Member, Choose,
    Plus, Negate, Not, Complement, Dereference, AddressOf,
    Multiply, Divide, Remainder, Add, Subtract, ShiftLeft, ShiftRight,
    Less, LessOrEqual, Greater, GreaterOrEqual, Equal, NotEqual, BitAnd, BitXor, BitOr, And, Or,
    // The parser produces none of the operations below. A project's names and calls resolve to them.
    Index, Min, Max, RoundUp, Abs,
    Pow, Uniform, Normal, Function, // The operations on this line are for doubles only.
    // clang-format on
};

struct SyntaxNode {
    Operation operation = Operation::Literal;
    /// The literal with its suffix, the name of a variable, function or member, or the operator. It points into the
    /// text.
    std::string_view token = {};
    std::vector<std::size_t> operands = {};
    Number value = {}; // The value of a literal.
};

/// Operands come before their operator, so the last node is the root. "p->m" is parsed as "(*p).m".
using SyntaxTree = std::vector<SyntaxNode>;

/// The text must outlive the tree. Refuses more than 2000 nodes or 64 levels, which bounds an evaluator's recursion.
Result<SyntaxTree> parseSyntax(std::string_view text);

/// The error for a text that stops making sense at `from`, which points into it.
tl::unexpected<Error> unreadableExpression(std::string_view text, const char* from);

} // namespace cldeck
