// Flattens one of libclang's types into a Layout.
#pragma once

#include "core/data/layout.h"

#include <clang-c/Index.h>

namespace cldeck {

/// Takes over the string.
std::string takeString(CXString text);

/// Nothing for a type that is incomplete, or that holds a pointer or an opaque object.
std::optional<Layout> layoutOf(CXType type, const std::string& name);

} // namespace cldeck
