// The constants that calls take, apart from the properties of platforms and devices: queries, keys and enumerations.
#pragma once

#include "core/api/functions.h"
#include "core/api/names.h"

namespace cldeck {

struct ApiConstant {
    std::int64_t value = 0;
    std::string_view name;
    /// For a query or a key: what its value means. It may be a list of such, each of this many bytes.
    Meaning meaning = Meaning::Integer;
    std::uint8_t size = 8;
};

/// Null if it is unknown.
const ApiConstant* findConstant(std::uint64_t value);
/// Its name, also if it is a property or describes an image; or else its number.
std::string constantName(std::uint64_t value);
/// The name of a value, or of each of its flags. Empty for a meaning whose values have no names.
std::string namedValue(Meaning meaning, std::uint64_t value);

} // namespace cldeck
