// The table of platform and device properties. A new property is one new row in it.
#pragma once

#include "core/api/names.h"
#include "core/base/message.h"

namespace cldeck {

enum class PropertyType : std::uint8_t {
    Text,
    Words, // One string that lists names, apart by spaces or semicolons.
    Bool,
    UInt,
    ULong,
    Size,
    SizeList,
    Enum,
    Enums, // A list of intptr_t that may end in 0.
    Bits,
    NameVersions,
};

enum class Unit : std::uint8_t { None, Byte, Bit, Megahertz, Nanosecond, Pixel, Hexadecimal, Version };

enum class PropertyGroup : std::uint8_t { Identity, Compute, Memory, Compiler, Arithmetic, Images, Queues };

struct PropertyTraits {
    Unit unit = Unit::None;
    NameTable names = {};
    int since = 100;                 // The first OpenCL version that may be asked: 120 for 1.2.
    std::string_view extension = {}; // Asked only where this is offered.
};

struct PropertySpec {
    std::string_view name;
    std::uint32_t id;
    PropertyGroup group;
    PropertyType type;
    Message label;
    PropertyTraits traits = {};
};

/// Both are in the order in which they are shown.
const std::vector<PropertySpec>& platformProperties();
const std::vector<PropertySpec>& deviceProperties();
const PropertySpec* findPropertySpec(std::string_view name);

Message groupTitle(PropertyGroup group);

/// 120 for "OpenCL 1.2 vendor text" or "OpenCL C 1.2"; 100 for what cannot be read.
int parseOpenClVersion(std::string_view text);

} // namespace cldeck
