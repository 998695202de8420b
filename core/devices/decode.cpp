#include "core/devices/decode.h"

#include "core/api/properties.h"
#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"

#include <fmt/format.h>

#include <numeric>

namespace cldeck {
namespace {

constexpr std::size_t nameVersionSize = 68; // cl_name_version: a version, then 64 characters.
constexpr std::size_t queueFamilySize = 88; // Two bit fields, a count, 64 characters and padding.

std::string textOf(std::string_view bytes)
{
    return validUtf8(trimmed(bytes.substr(0, bytes.find('\0'))));
}

std::string versionText(std::uint64_t version)
{
    return fmt::format("{}.{}.{}", version >> 22U, (version >> 12U) & 0x3FFU, version & 0xFFFU);
}

/// Accepts both 32 and 64 bits, because drivers mix them up and either is unambiguous.
std::optional<std::uint64_t> integerOf(std::string_view bytes)
{
    if (bytes.size() == sizeof(std::uint32_t))
        return loadAs<std::uint32_t>(bytes.data());
    if (bytes.size() == sizeof(std::uint64_t))
        return loadAs<std::uint64_t>(bytes.data());
    return std::nullopt;
}

/// The size of one entry, or 0 for a type that is not a list.
std::size_t entrySize(PropertyType type)
{
    using enum PropertyType;
    if (type == NameVersions)
        return nameVersionSize;
    if (type == QueueFamilies)
        return queueFamilySize;
    if (type == UInts || type == UIntEnums || type == BoolFields)
        return sizeof(std::uint32_t);
    return type == SizeList || type == SizeValues || type == Enums || type == BitsList ? sizeof(std::uint64_t) : 0;
}

std::optional<PropertyValue> decodeList(const PropertySpec& spec, std::string_view bytes, std::size_t step)
{
    using enum PropertyType;
    if (bytes.size() % step != 0 || (spec.type == BoolFields && bytes.size() != step * spec.traits.names.size()))
        return std::nullopt;
    const bool numeric = spec.type == SizeList || spec.type == SizeValues || spec.type == UInts;
    std::vector<std::uint64_t> numbers;
    std::vector<std::string> names;
    for (std::size_t index = 0; index < bytes.size() / step; ++index) {
        const std::string_view entry = bytes.substr(index * step, step);
        const std::uint64_t number = integerOf(entry).value_or(0);
        if (numeric)
            numbers.push_back(number);
        else if (spec.type == NameVersions)
            names.push_back(nameVersionText(textOf(entry.substr(4)), loadAs<std::uint32_t>(entry.data())));
        else if (spec.type == QueueFamilies)
            names.push_back(queueFamilyText(textOf(entry.substr(20, 64)), loadAs<std::uint32_t>(&entry[16])));
        else if (spec.type == BitsList)
            names.push_back(join(bitNames(spec.traits.names, number), " | "));
        else if (number != 0 && spec.type == BoolFields)
            names.emplace_back(spec.traits.names[index].name);
        else if (number != 0)
            names.push_back(enumName(spec.traits.names, static_cast<std::int64_t>(number)));
    }
    return numeric ? PropertyValue(numbers) : PropertyValue(names);
}

/// Formats the bytes in hexadecimal, with dashes between groups. `groups` has the size of each in bytes.
std::optional<PropertyValue> decodeIdentifier(std::string_view bytes, std::initializer_list<std::size_t> groups)
{
    if (bytes.size() != std::accumulate(groups.begin(), groups.end(), std::size_t{0}))
        return std::nullopt;
    std::string text;
    for (const std::size_t size : groups) {
        text += text.empty() ? "" : "-";
        for (const char byte : bytes.substr(0, size))
            text += fmt::format("{:02x}", static_cast<unsigned char>(byte));
        bytes.remove_prefix(size);
    }
    return text;
}

std::optional<PropertyValue> decodePciAddress(std::string_view bytes)
{
    const auto word = [bytes](std::size_t index) { return loadAs<std::uint32_t>(&bytes[index * 4]); };
    const auto byte = [bytes](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
    if (bytes.size() == 16)
        return fmt::format("{:04x}:{:02x}:{:02x}.{}", word(0), word(1), word(2), word(3));
    if (bytes.size() == 24) // AMD's topology struct has no domain, and an address only if its type is 1.
        return word(0) == 1 ? fmt::format("0000:{:02x}:{:02x}.{}", byte(21), byte(22), byte(23)) : std::string();
    return std::nullopt;
}

std::optional<PropertyValue> decodeValue(const PropertySpec& spec, std::string_view bytes)
{
    using enum PropertyType;
    if (spec.type == Text)
        return textOf(bytes);
    if (spec.type == Words)
        return words(replaced(textOf(bytes), ";", " "));
    if (spec.type == Uuid)
        return decodeIdentifier(bytes, {4, 2, 2, 2, 6});
    if (spec.type == Luid)
        return decodeIdentifier(bytes, {2, 6});
    if (spec.type == PciAddress)
        return decodePciAddress(bytes);
    if (const std::size_t step = entrySize(spec.type); step != 0)
        return decodeList(spec, bytes, step);

    const auto number = integerOf(bytes);
    if (!number)
        return std::nullopt;
    if (spec.type == Bool)
        return *number != 0;
    if (spec.type == Enum)
        return enumName(spec.traits.names, static_cast<std::int64_t>(*number));
    if (spec.type == Bits)
        return bitNames(spec.traits.names, *number);
    if (spec.type == BitIndices)
        return bitIndices(*number);
    return *number;
}

Message describeNumber(std::uint64_t number, Unit unit)
{
    switch (unit) {
    case Unit::Byte:
        return formatBytes(number);
    case Unit::Bit:
        return Message::tr("%1 bits (%2)").with(number, formatBytes(number / 8));
    case Unit::Megahertz:
        return Message::tr("%1 MHz").with(number);
    case Unit::Nanosecond:
        return formatDuration(static_cast<double>(number));
    case Unit::Pixel:
        return Message::tr("%1 px").with(number);
    case Unit::Hexadecimal:
        return Message::verbatim(fmt::format("{:#x}", number));
    case Unit::Version:
        return Message::verbatim(versionText(number));
    default:
        return Message::verbatim(std::to_string(number));
    }
}

} // namespace

Properties decodeProperties(const protocol::RawProperties& raw)
{
    Properties properties;
    for (const auto& answer : raw) {
        const PropertySpec* spec = findPropertySpec(answer.name);
        if (spec == nullptr)
            continue;
        Property property{answer.name, {}, {}};
        const auto value = answer.size == answer.bytes.size() ? decodeValue(*spec, answer.bytes) : std::nullopt;
        if (answer.status != 0)
            property.error = Message::tr("The query failed with %1.").with(errorName(answer.status));
        else if (value)
            property.value = *value;
        else
            property.error = Message::tr("The driver gave an impossible size in bytes: %1.").with(answer.size);
        properties.items.push_back(std::move(property));
    }
    clearInvalidLuid(properties);
    return properties;
}

void clearInvalidLuid(Properties& properties)
{
    const Property* valid = findNamed(properties.items, "CL_DEVICE_LUID_VALID_KHR");
    Property* luid = findNamed(properties.items, "CL_DEVICE_LUID_KHR");
    if (valid != nullptr && luid != nullptr && luid->error.empty() && !properties.flag(valid->name))
        luid->value = std::string();
}

std::string nameVersionText(std::string_view name, std::uint64_t version)
{
    return fmt::format("{} {}", name, versionText(version));
}

std::string queueFamilyText(std::string_view name, std::uint64_t queues)
{
    return fmt::format("{} × {}", name, queues);
}

std::vector<std::uint64_t> bitIndices(std::uint64_t mask)
{
    std::vector<std::uint64_t> indices;
    for (std::uint64_t index = 0; mask != 0; mask >>= 1U, ++index) {
        if ((mask & 1U) != 0)
            indices.push_back(index);
    }
    return indices;
}

std::vector<Message> describeValue(const Property& property)
{
    if (!property.error.empty())
        return {property.error};
    const PropertySpec* spec = findPropertySpec(property.name);
    const Unit unit = spec != nullptr ? spec->traits.unit : Unit::None;
    const char* separator = spec == nullptr || spec->type == PropertyType::SizeList ? " × " : ", ";
    std::vector<Message> entries;
    std::visit(Overloaded{
                   [&](bool flag) { entries = {flag ? Message::tr("Yes") : Message::tr("No")}; },
                   [&](std::uint64_t number) { entries = {describeNumber(number, unit)}; },
                   [&](const std::string& text) { entries = {Message::verbatim(text)}; },
                   [&](const std::vector<std::uint64_t>& sizes) {
                       entries = {Message::verbatim(fmt::to_string(fmt::join(sizes, separator)))};
                   },
                   [&](const std::vector<std::string>& names) {
                       std::ranges::transform(names, std::back_inserter(entries), Message::verbatim);
                   },
               },
               property.value);
    if (entries.empty() || entries.front().empty())
        return {Message::tr("None")};
    return entries;
}

Message describeValueBriefly(const Property& property)
{
    const auto* names = std::get_if<std::vector<std::string>>(&property.value);
    if (names != nullptr && names->size() > 1)
        return Message::verbatim(join(*names, ", "));
    return describeValue(property).front();
}

} // namespace cldeck
