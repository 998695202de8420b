// Copies libclang's tree of a unit into the rewriter's.
#pragma once

#include "core/rewriter/syntax.h"

namespace cldeck {

/// A rewriter::SyntaxReader.
Result<> readSyntax(rewriter::Unit& unit, const Dialect& dialect, const std::string& options);

} // namespace cldeck
