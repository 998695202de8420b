// The large shape of a source: what it declares, and what the preprocessor leaves out.
#pragma once

#include "core/helpers/clang/clang_unit.h"

namespace cldeck {

/// What is at the top level of the user's files, with the functions that macros make.
std::vector<Symbol> outlineOf(const ClangUnit& unit);
std::vector<SourceRange> inactiveRanges(const ClangUnit& unit);

/// Nothing for a cursor that names no symbol.
std::optional<SymbolKind> symbolKindOf(CXCursorKind kind);

} // namespace cldeck
