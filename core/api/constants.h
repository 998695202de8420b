// The constants that calls take, apart from the properties of platforms and devices: queries, keys and enumerations.
#pragma once

#include "core/api/functions.h"
#include "core/api/names.h"

namespace cldeck {

struct ApiConstant {
    std::int64_t value = 0;
    std::string_view name;
    /// For a query or a key: the meaning of its value. The value may be a list, whose items have `size` bytes each.
    Meaning meaning = Meaning::Integer;
    std::uint8_t size = 8;
};

/// Returns null if the constant is unknown.
const ApiConstant* findConstant(std::uint64_t value);
/// The constant's name, including those of properties and image formats; or else its number.
std::string constantName(std::uint64_t value);
/// The name of a value, or of each of its flags. Empty for a meaning whose values have no names.
std::string namedValue(Meaning meaning, std::uint64_t value);

} // namespace cldeck
