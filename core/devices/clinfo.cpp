#include "core/devices/clinfo.h"

#include "core/api/names.h"
#include "core/api/properties.h"
#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/devices/clinfo_plain.h"
#include "core/devices/decode.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <optional>

namespace cldeck {
namespace {

std::string_view printedValue(const Printed& values, std::string_view name)
{
    const auto found = values.find(name);
    return found != values.end() ? std::string_view(found->second) : std::string_view();
}

/// --raw gives every platform's properties, then for each a line "[TAG/*] ..." and its devices as "[TAG/0] ...".
class RawReportReader {
public:
    PrintedReport read(std::string_view text)
    {
        for (const std::string_view line : split(text, '\n'))
            readLine(line.substr(std::min(line.find_first_not_of(" \t>"), line.size())));
        return std::move(m_report);
    }

private:
    void readLine(std::string_view line)
    {
        std::string_view prefix;
        if (const auto end = line.find(']'); line.starts_with('[') && end != std::string_view::npos) {
            prefix = line.substr(1, end - 1);
            line = trimmed(line.substr(end + 1));
        }
        const std::string name(line.begin(), std::ranges::find_if(line, isSpace));
        const std::string value(trimmed(line.substr(name.size())));
        m_offline = m_offline || name.starts_with("#OFFLINE");
        if (findPropertySpec(name) == nullptr)
            return;
        const bool ofPlatform = name.starts_with("CL_PLATFORM_");
        const auto slash = prefix.rfind('/');
        if (slash == std::string_view::npos) {
            if (ofPlatform && (m_report.empty() || m_report.back().values.contains(name)))
                m_report.emplace_back();
            if (ofPlatform)
                m_report.back().values[name] = value;
            return;
        }
        const std::string_view tag = prefix.substr(0, slash);
        if (name == "CL_PLATFORM_NAME")
            beginSection(tag, name, value);
        else if (m_tag != tag)
            beginSection(tag, "CL_PLATFORM_ICD_SUFFIX_KHR", tag);
        if (ofPlatform)
            m_report[m_current].values.emplace(name, value);
        else if (const auto index = parseWhole<std::uint32_t>(trimmed(prefix.substr(slash + 1))); index && !m_offline)
            m_report[m_current].devices[*index].emplace(name, value);
    }

    /// Two platforms may share both name and tag, so a platform is matched to one section only.
    void beginSection(std::string_view tag, std::string_view key, std::string_view value)
    {
        const auto found = std::ranges::find_if(m_report, [&](const PrintedPlatform& platform) {
            return !platform.listed && printedValue(platform.values, key) == value;
        });
        m_current = static_cast<std::size_t>(found - m_report.begin());
        if (found == m_report.end())
            m_report.emplace_back();
        m_report[m_current].listed = true;
        m_tag = tag;
        m_offline = false;
    }

    PrintedReport m_report;
    std::size_t m_current = 0;
    std::optional<std::string_view> m_tag;
    bool m_offline = false; // AMD also lists devices that it can only compile for.
};

/// A SAX reader, because clinfo repeats keys ("OpenCL C") and a parsed document would keep only one of each.
/// Properties are at platforms/N/NAME and devices/N/online/M/NAME.
class JsonReportReader : public nlohmann::json_sax<nlohmann::json> {
public:
    PrintedReport take() { return std::move(m_report); }

    bool null() override { return scalar({}); }
    bool boolean(bool value) override { return scalar(value ? "CL_TRUE" : "CL_FALSE"); }
    bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return scalar(fmt::format("{:#x}", value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return scalar(text); }
    bool string(string_t& value) override { return scalar(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override
    {
        return false;
    }

    bool key(string_t& name) override
    {
        m_path.back().key = trimmed(name);
        const bool ofPlatform = m_path.size() == 3 && m_path[0].key == "platforms";
        if (ofPlatform || (m_path.size() == 5 && m_path[0].key == "devices" && m_path[2].key == "online")) {
            m_report.resize(std::max<std::size_t>(m_report.size(), m_path[1].closed + 1));
            PrintedPlatform& platform = m_report[m_path[1].closed];
            m_value = &(ofPlatform ? platform.values : platform.devices[m_path[3].closed])[m_path.back().key];
            m_value->clear();
            m_depth = m_path.size();
        }
        return true;
    }

private:
    struct Level {
        std::string key;
        std::uint32_t closed = 0; // How many child objects and arrays have ended, which is the index of the open one.
    };

    bool enter()
    {
        m_path.emplace_back();
        return m_path.size() <= 16;
    }

    bool leave()
    {
        m_path.pop_back();
        if (!m_path.empty())
            ++m_path.back().closed;
        if (m_path.size() <= m_depth)
            m_value = nullptr;
        return true;
    }

    bool scalar(const std::string& text)
    {
        if (m_value == nullptr)
            return true;
        const std::size_t depth = m_path.size() - m_depth;
        const std::string& name = m_path.back().key;
        if (depth == 0 || (depth == 1 && name == "raw")) {
            *m_value = text;
            m_value = nullptr; // What follows a raw number only spells it out.
        } else if (depth == 2 && (name == "raw" || name == "count")) {
            *m_value += m_path[m_depth].key + ":" + text + " ";
        } else if (depth <= 2 && name.empty()) {
            *m_value += text + " ";
        }
        return true;
    }

    PrintedReport m_report;
    std::vector<Level> m_path;
    std::string* m_value = nullptr; // The value of the property that is being read.
    std::size_t m_depth = 0;        // The nesting depth of that property's key.
};

std::optional<std::uint64_t> printedNumber(std::string_view text)
{
    return text.starts_with("0x") ? parseWhole<std::uint64_t>(text.substr(2), 16) : parseWhole<std::uint64_t>(text);
}

std::vector<std::string> printedEntries(std::string_view text)
{
    return words(replaced(replaced(std::string(text), "|", " "), ",", " "));
}

std::optional<PropertyValue> printedNumbers(std::string_view text)
{
    std::vector<std::uint64_t> numbers;
    for (const std::string& entry : printedEntries(text)) {
        const auto number = printedNumber(entry);
        if (!number)
            return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

/// Lists the bit names in our table's order, which is not always clinfo's. Unknown names are kept, at the end.
std::optional<PropertyValue> printedBits(NameTable table, std::string_view text)
{
    std::uint64_t bits = 0;
    std::vector<std::string> others;
    for (const std::string& entry : printedEntries(text)) {
        if (const NamedValue* known = findNamed(table, entry))
            bits |= static_cast<std::uint64_t>(known->value);
        else if (const auto number = printedNumber(entry))
            bits |= *number;
        else if (!entry.starts_with("CL_"))
            return std::nullopt;
        else if (entry != "CL_NONE")
            others.push_back(entry);
    }
    auto names = bitNames(table, bits);
    names.insert(names.end(), others.begin(), others.end());
    return names;
}

std::vector<std::string> printedEnums(NameTable table, std::string_view text)
{
    std::vector<std::string> names;
    for (const std::string& entry : printedEntries(text)) {
        auto number = printedNumber(entry);
        if (entry.starts_with("CL_DEVICE_PARTITION_BY_NAMES")) // This name has several spellings.
            number = 0x4052;
        if (entry != "CL_NONE" && number != 0U)
            names.push_back(number ? enumName(table, static_cast<std::int64_t>(*number)) : entry);
    }
    return names;
}

/// "OpenCL C:0x400000 OpenCL C:0x401000": a name may hold spaces.
std::optional<PropertyValue> printedNameVersions(std::string_view text)
{
    std::vector<std::string> entries;
    while (!text.empty()) {
        const auto colon = text.find(':');
        if (colon == std::string_view::npos)
            return std::nullopt;
        const auto end = std::min(text.find(' ', colon), text.size());
        const auto version = printedNumber(text.substr(colon + 1, end - colon - 1));
        if (!version)
            return std::nullopt;
        entries.push_back(nameVersionText(text.substr(0, colon), *version));
        text = trimmed(text.substr(end));
    }
    return entries;
}

/// Each queue family starts as "ccs:4", and its properties may follow.
std::vector<std::string> printedQueueFamilies(std::string_view text)
{
    std::vector<std::string> families;
    for (const std::string& entry : printedEntries(text)) {
        const auto parts = split(entry, ':');
        if (const auto count = parts.size() > 1 ? printedNumber(parts[1]) : std::nullopt;
            count && !entry.starts_with("CL_"))
            families.push_back(queueFamilyText(parts[0], *count));
    }
    return families;
}

std::optional<PropertyValue> printedAs(const PropertySpec& spec, std::string_view text)
{
    using enum PropertyType;
    const auto number = printedNumber(text);
    switch (spec.type) {
    case Text:
    case Uuid:
    case Luid:
        return std::string(text);
    case PciAddress:
        return replaced(std::string(text), "PCI-E, ", "");
    case Words:
        return words(replaced(std::string(text), ";", " "));
    case Bool:
        return text == "CL_TRUE" || text == "CL_FALSE" ? std::optional<PropertyValue>(text == "CL_TRUE") : std::nullopt;
    case UInt:
    case ULong:
    case Size:
        return number;
    case BitIndices:
        return number && text.starts_with("0x") ? bitIndices(*number) : printedNumbers(text);
    case SizeList:
    case SizeValues:
    case UInts:
        return printedNumbers(text);
    case Enum:
        return number ? enumName(spec.traits.names, static_cast<std::int64_t>(*number)) : std::string(text);
    case Enums:
    case UIntEnums:
        return printedEnums(spec.traits.names, text);
    case Bits:
    case BoolFields:
        return printedBits(spec.traits.names, text);
    case NameVersions:
        return printedNameVersions(text);
    case QueueFamilies:
        return printedQueueFamilies(text);
    default:
        return std::nullopt;
    }
}

Property printedProperty(const PropertySpec& spec, std::string_view text)
{
    Property property{std::string(spec.name), {}, {}};
    const std::string_view marker = " : error ";
    const bool failed =
        text.starts_with('<') && text.ends_with('>') && (contains(text, "error") || contains(text, "mismatch"));
    const auto start = failed ? text.rfind(marker) : std::string_view::npos;
    const auto status =
        start == std::string_view::npos
            ? std::nullopt
            : parseWhole<std::int32_t>(text.substr(start + marker.size(), text.size() - start - marker.size() - 1));
    if (status)
        property.error = Message::tr("The query failed with %1.").with(errorName(*status));
    else if (auto value = failed ? std::nullopt : printedAs(spec, text))
        property.value = std::move(*value);
    else
        property.error = Message::tr("The report's value cannot be read: %1").with(abbreviated(text));
    return property;
}

Properties printedProperties(const std::vector<PropertySpec>& table, const Printed& values)
{
    Properties properties;
    for (const PropertySpec& spec : table) {
        auto found = values.find(spec.name);
        // One query with two names, of which clinfo may print only the newer.
        if (found == values.end() && spec.name == "CL_DEVICE_QUEUE_PROPERTIES")
            found = values.find("CL_DEVICE_QUEUE_ON_HOST_PROPERTIES");
        if (found != values.end())
            properties.items.push_back(printedProperty(spec, trimmed(found->second)));
    }
    clearInvalidLuid(properties);
    return properties;
}

Inventory printedInventory(const PrintedReport& report)
{
    Inventory inventory;
    for (const PrintedPlatform& printed : report) {
        const auto index = static_cast<std::uint32_t>(inventory.platforms.size());
        Platform platform{{}, {}, printedProperties(platformProperties(), printed.values), {}, {}};
        platform.name = platform.properties.text("CL_PLATFORM_NAME");
        if (platform.name.empty())
            platform.name = fmt::format("clinfo #{}", index);
        for (const auto& [number, values] : printed.devices) {
            Device device{{}, platform.name, {}, {index, number}, printedProperties(deviceProperties(), values)};
            device.name = device.properties.text("CL_DEVICE_NAME");
            if (device.name.empty())
                device.name = fmt::format("{} #{}", platform.name, number);
            if (!device.properties.items.empty())
                platform.devices.push_back(std::move(device));
        }
        if (!platform.properties.items.empty() || !platform.devices.empty()) {
            const auto place = std::ranges::upper_bound(inventory.platforms, lowercase(platform.name), {},
                                                        [](const Platform& other) { return lowercase(other.name); });
            inventory.platforms.insert(place, std::move(platform));
        }
    }
    return inventory;
}

Result<PrintedReport> readPrintedReport(std::string_view text)
{
    const auto key = std::min(text.find("\"platforms\""), text.find("\"devices\""));
    const auto start = key != std::string_view::npos ? text.rfind('{', key) : key;
    if (start == std::string_view::npos) {
        PrintedReport plain = readPlainClinfo(text);
        return plain.empty() ? RawReportReader().read(text) : plain;
    }
    JsonReportReader reader;
    // Not strict: a shell prompt or a Markdown fence may follow the JSON.
    if (!nlohmann::json::sax_parse(text.substr(start), &reader, nlohmann::json::input_format_t::json, false))
        return badInput(Message::tr("The JSON is cut short or damaged. Try the output of clinfo --raw."));
    return reader.take();
}

} // namespace

Result<Inventory> parseClinfo(std::string_view text)
{
    if (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    // Browsers and chats turn runs of spaces into no-break ones.
    const std::string clean = replaced(validUtf8(text), "\xC2\xA0", " ");
    CLDECK_TRY(const auto report, readPrintedReport(clean));
    Inventory inventory = printedInventory(report);
    if (!inventory.platforms.empty())
        return inventory;
    return badInput(Message::tr("No platform was found in this text. Use the output of clinfo."));
}

} // namespace cldeck
