// Hoists checks out of a counted loop.
//
// An index that is linear in the counter is in range throughout if it is at both ends. So a test before the loop can
// choose a copy of it that lacks those checks. Only an innermost loop in which no work-item meets another has a copy.
#pragma once

#include "core/rewriter/syntax.h"

#include <set>

namespace cldeck::rewriter {

struct LoopProof {
    bool stepIsSafe = false; // Whether the counter cannot overflow, whatever the test says.
    /// An expression, for after the loop's first clause. Empty if there is nothing to hoist.
    std::string test = {};
    std::set<TokenIndex> proven = {}; // The operators and subscripts that need no check if the test is true.
};

LoopProof proveLoop(const Unit& unit, const Node& loop);

} // namespace cldeck::rewriter
