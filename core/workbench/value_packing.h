// Turns an argument's value into the bytes of its parameter's type.
#pragma once

#include "core/data/expression.h"
#include "core/model/project.h"

namespace cldeck {

/// A single term fills every component. A list has one for each, and an object one entry for each field.
Result<Bytes> packValue(const Value& value, const Layout& layout, std::span<const Constant> constants);

} // namespace cldeck
