// The tables of platform and device properties. A new property is one new row in a *_properties.cpp.
#pragma once

#include "core/api/names.h"
#include "core/base/message.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cldeck {

enum class PropertyType : std::uint8_t {
    Text,
    Words, // One string that lists names, separated by spaces or semicolons.
    Bool,
    UInt,
    ULong,
    Size,
    SizeList, // One size_t for each dimension.
    Enum,
    Enums, // A list of intptr_t that may end in 0.
    Bits,
    NameVersions,
    SizeValues, // Any other list of size_t.
    UInts,
    UIntEnums,  // A list of cl_uint that may hold zeros.
    BitsList,   // A list of bit fields.
    BitIndices, // A mask, shown as the positions of its ones.
    BoolFields, // A struct of cl_bool. Its nth field is named as bit n.
    Uuid,
    Luid,
    PciAddress,    // Khronos's struct, or AMD's topology.
    QueueFamilies, // Intel's queue families. Each is shown as its name and its number of queues.
};

enum class Unit : std::uint8_t { None, Byte, Bit, Megahertz, Nanosecond, Pixel, Hexadecimal, Version };

enum class PropertyGroup : std::uint8_t {
    Identity,
    Compute,
    Memory,
    Compiler,
    Arithmetic,
    Images,
    Queues,
    Sharing,
    Vendor
};

struct PropertyTraits {
    Unit unit = Unit::None;
    NameTable names = {};
    int since = 100;                   // The first OpenCL version that has the query: 120 for 1.2.
    std::string_view extension = {};   // Queried only where one of these space-separated extensions is offered.
    std::string_view earlierWith = {}; // An extension that offers the property before `since`.
    int until = 999;                   // The last OpenCL version that has the query.
    bool lateAddition = false;         // Early revisions of the extension lack it, so a failed query is no error.
};

struct PropertySpec {
    std::string_view name;
    std::uint32_t id;
    PropertyGroup group;
    PropertyType type;
    Message label;
    Message help; // One line on what the property means to a kernel's author.
    PropertyTraits traits = {};
};

/// Both tables are in display order.
const std::vector<PropertySpec>& platformProperties();
const std::vector<PropertySpec>& deviceProperties();
const PropertySpec* findPropertySpec(std::string_view name);

/// Whether the property may be queried on a platform or device of this version and with these extensions.
bool mayAsk(const PropertySpec& spec, int version, const std::vector<std::string>& extensions);

Message groupTitle(PropertyGroup group);

/// 120 for "OpenCL 1.2 vendor text" or "OpenCL C 1.2"; 100 for what cannot be read.
int parseOpenClVersion(std::string_view text);

/// The parts of deviceProperties().
namespace tables {
std::vector<PropertySpec> identityProperties();
std::vector<PropertySpec> computeProperties();
std::vector<PropertySpec> memoryProperties();
std::vector<PropertySpec> compilerProperties();
std::vector<PropertySpec> arithmeticProperties();
std::vector<PropertySpec> imageProperties();
std::vector<PropertySpec> queueProperties();
std::vector<PropertySpec> sharingProperties();
std::vector<PropertySpec> nvidiaProperties();
std::vector<PropertySpec> amdProperties();
std::vector<PropertySpec> intelProperties();
std::vector<PropertySpec> embeddedProperties();
} // namespace tables

} // namespace cldeck
