// Turns an argument's value into the bytes of its parameter's type.
#pragma once

#include "core/data/expression.h"
#include "core/model/project.h"

namespace cldeck {

/// A single term fills every component. A list has one term for each component, and an object one for each field.
Result<Bytes> packValue(const Value& value, const Layout& layout, std::span<const Constant> constants);

/// Spells a value as "bytes(00 00 80 3f)", for one whose type is unknown or cannot express it.
Value spellInBytes(std::string_view bytes);
bool isSpelledInBytes(const Value& value);
Result<Bytes> packBytes(const Value& value, const std::optional<Layout>& layout);

/// The inverse of packValue(): a number, a vector's list or a struct's fields.
Value unpackValue(std::string_view bytes, const Layout& layout);

} // namespace cldeck
