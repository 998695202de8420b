#include "core/devices/decode.h"

#include "core/api/properties.h"
#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

constexpr std::size_t nameVersionSize = 68; // cl_name_version: a version, then 64 characters.

std::string textOf(std::string_view bytes)
{
    return validUtf8(trimmed(bytes.substr(0, bytes.find('\0'))));
}

std::string versionText(std::uint64_t version)
{
    return fmt::format("{}.{}.{}", version >> 22U, (version >> 12U) & 0x3FFU, version & 0xFFFU);
}

/// Drivers do mix up 32 and 64 bits, and either is clear enough.
std::optional<std::uint64_t> integerOf(std::string_view bytes)
{
    if (bytes.size() == sizeof(std::uint32_t))
        return loadAs<std::uint32_t>(bytes.data());
    if (bytes.size() == sizeof(std::uint64_t))
        return loadAs<std::uint64_t>(bytes.data());
    return std::nullopt;
}

std::optional<PropertyValue> decodeList(const PropertySpec& spec, std::string_view bytes)
{
    const std::size_t step = spec.type == PropertyType::NameVersions ? nameVersionSize : sizeof(std::uint64_t);
    if (bytes.size() % step != 0)
        return std::nullopt;
    std::vector<std::uint64_t> numbers;
    std::vector<std::string> names;
    for (; !bytes.empty(); bytes.remove_prefix(step)) {
        if (spec.type == PropertyType::NameVersions)
            names.push_back(textOf(bytes.substr(4, step - 4)) + " " + versionText(loadAs<std::uint32_t>(bytes.data())));
        else if (spec.type == PropertyType::SizeList)
            numbers.push_back(loadAs<std::uint64_t>(bytes.data()));
        else if (const auto value = loadAs<std::int64_t>(bytes.data()); value != 0)
            names.push_back(enumName(spec.traits.names, value));
    }
    return spec.type == PropertyType::SizeList ? PropertyValue(numbers) : PropertyValue(names);
}

std::optional<PropertyValue> decodeValue(const PropertySpec& spec, std::string_view bytes)
{
    using enum PropertyType;
    if (spec.type == Text)
        return textOf(bytes);
    if (spec.type == Words)
        return words(replaced(textOf(bytes), ";", " "));
    if (spec.type == SizeList || spec.type == Enums || spec.type == NameVersions)
        return decodeList(spec, bytes);

    const auto number = integerOf(bytes);
    if (!number)
        return std::nullopt;
    if (spec.type == Bool)
        return *number != 0;
    if (spec.type == Enum)
        return enumName(spec.traits.names, static_cast<std::int64_t>(*number));
    if (spec.type == Bits)
        return bitNames(spec.traits.names, *number);
    return *number;
}

Message describeNumber(std::uint64_t number, Unit unit)
{
    switch (unit) {
    case Unit::Byte:
        return formatBytes(number);
    case Unit::Bit:
        return Message::tr("%1 bits").with(number);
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
    return properties;
}

std::vector<Message> describeValue(const Property& property)
{
    if (!property.error.empty())
        return {property.error};
    const PropertySpec* spec = findPropertySpec(property.name);
    const Unit unit = spec != nullptr ? spec->traits.unit : Unit::None;
    std::vector<Message> entries;
    std::visit(Overloaded{
                   [&](bool flag) { entries = {flag ? Message::tr("Yes") : Message::tr("No")}; },
                   [&](std::uint64_t number) { entries = {describeNumber(number, unit)}; },
                   [&](const std::string& text) { entries = {Message::verbatim(text)}; },
                   [&](const std::vector<std::uint64_t>& sizes) {
                       entries = {Message::verbatim(fmt::to_string(fmt::join(sizes, " × ")))};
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
