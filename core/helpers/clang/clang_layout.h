// Flattens one of libclang's types into a Layout.
#pragma once

#include "core/helpers/clang/clang_unit.h"

namespace cldeck {

std::optional<Scalar> scalarOf(CXTypeKind kind);
std::vector<CXCursor> fieldsOf(CXType record);
/// Returns nothing for a type that is incomplete, or that holds a pointer or an opaque object.
std::optional<Layout> layoutOf(CXType type, const std::string& name);

} // namespace cldeck
