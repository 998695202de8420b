// Evaluates the condition of an #if.
#pragma once

#include "core/preprocessor/lexer.h"

#include <span>

namespace cldeck::pp {

/// The tokens have their macros expanded and "defined" replaced. Returns nothing if they are no expression.
std::optional<bool> holdsTrue(std::span<const Token> tokens);

} // namespace cldeck::pp
