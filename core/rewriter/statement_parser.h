// Finds the statements of a function by its tokens alone, so that one that libclang has dropped is still accounted for.
#pragma once

#include "core/rewriter/syntax.h"

namespace cldeck::rewriter {

/// Gives the expression or declaration that has exactly this range, or else an opaque node.
using ExpressionReader = std::function<Node(Range)>;

/// Parses the statement that starts the range.
Node parseStatement(const Outline& outline, Range range, const ExpressionReader& read);

} // namespace cldeck::rewriter
