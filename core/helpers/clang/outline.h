// The outline of a source: what it declares, and what the preprocessor leaves out.
#pragma once

#include "core/helpers/clang/clang_unit.h"

namespace cldeck {

/// The top-level symbols of the user's files, including functions that macros define.
std::vector<Symbol> outlineOf(const ClangUnit& unit);
std::vector<SourceRange> inactiveRanges(const ClangUnit& unit);

/// Returns nothing for a cursor that names no symbol.
std::optional<SymbolKind> symbolKindOf(CXCursorKind kind);

} // namespace cldeck
