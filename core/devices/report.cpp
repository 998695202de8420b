#include "core/devices/report.h"

#include "core/api/properties.h"
#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/devices/clinfo.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cldeck {
namespace {

constexpr std::uint64_t reportFormat = 1;

Json propertiesInJson(const std::string& name, const Properties& properties)
{
    Json values = Json::object();
    Json errors = Json::object();
    for (const Property& property : properties.items) {
        if (property.error.empty())
            values[property.name] = std::visit([](const auto& value) { return Json(value); }, property.value);
        else
            errors[property.name] = property.error.render();
    }
    return {{"name", name}, {"properties", values}, {"errors", errors}};
}

Result<PropertyValue> readPropertyValue(const JsonNode& node)
{
    if (node->is_boolean())
        return node->get<bool>();
    if (node->is_string())
        return node->get<std::string>();
    if (!node->is_array())
        return node.wholeNumber();
    if (!node->empty() && node->front().is_number())
        return node.list<std::uint64_t>(&JsonNode::wholeNumber);
    return node.list<std::string>(&JsonNode::text);
}

/// Ignores properties that a later version of cldeck has added.
Result<Properties> readProperties(const JsonNode& owner, const std::vector<PropertySpec>& table)
{
    const auto values = owner.find("properties");
    const auto errors = owner.find("errors");
    if (!values)
        return owner.complain(Message::tr("The key \"%1\" is missing.").with("properties"));
    Properties properties;
    for (const PropertySpec& spec : table) {
        Property property{std::string(spec.name), {}, {}};
        if (const auto value = values->find(property.name)) {
            CLDECK_TRY(property.value, readPropertyValue(*value));
        } else if (const auto error = errors ? errors->find(property.name) : std::nullopt) {
            CLDECK_TRY(property.error.text, error->text());
        } else {
            continue;
        }
        properties.items.push_back(std::move(property));
    }
    return properties;
}

Result<Device> readReportedDevice(const JsonNode& node)
{
    Device device;
    CLDECK_CHECK(node.get("name", device.name, &JsonNode::text));
    CLDECK_TRY(device.properties, readProperties(node, deviceProperties()));
    return device;
}

Result<Platform> readReportedPlatform(const JsonNode& node)
{
    Platform platform;
    CLDECK_CHECK(node.get("name", platform.name, &JsonNode::text));
    CLDECK_CHECK(node.get("driver", platform.driver.file, &JsonNode::text));
    CLDECK_TRY(platform.properties, readProperties(node, platformProperties()));
    CLDECK_CHECK(node.get("devices", platform.devices,
                          [](const JsonNode& list) { return list.list<Device>(readReportedDevice); }));
    for (std::uint32_t index = 0; index < platform.devices.size(); ++index) {
        Device& device = platform.devices[index];
        device.platformName = platform.name;
        device.driver = platform.driver;
        device.slot.device = index;
    }
    return platform;
}

} // namespace

Json reportInJson(const Inventory& inventory, const Device* only)
{
    Json report = {{"format", reportFormat},
                   {"loader", inventory.loader},
                   {"platforms", Json::array()},
                   {"failures", Json::array()}};
    for (std::size_t index = 0; index < inventory.platforms.size(); ++index) {
        const Platform& platform = inventory.platforms[index];
        Json entry = propertiesInJson(platform.name, platform.properties);
        entry["driver"] = platform.driver.file;
        entry["devices"] = Json::array();
        if (!platform.advice.empty())
            entry["advice"] = platform.advice.render();
        for (const Device& device : platform.devices) {
            if (only != nullptr && only->identity() != device.identity())
                continue;
            entry["devices"].push_back(propertiesInJson(device.name, device.properties));
            entry["devices"].back()["id"] = fmt::format("{}:{}", index, device.slot.device);
        }
        if (only == nullptr || !entry["devices"].empty())
            report["platforms"].push_back(std::move(entry));
    }
    for (const auto& [driver, message] : inventory.failures)
        report["failures"].push_back(
            {{"driver", driver.library}, {"origin", driver.origin}, {"message", message.render()}});
    return report;
}

Result<Inventory> parseReport(std::string_view text)
{
    // clinfo's output has no "failures" key.
    if (!contains(text, "\"failures\""))
        return parseClinfo(text);
    CLDECK_TRY(const Json document, parseJson(text));
    const JsonNode root(document);
    std::uint64_t format = reportFormat;
    CLDECK_CHECK(root.get("format", format, &JsonNode::wholeNumber));
    if (format > reportFormat)
        return badInput(Message::tr("This report has the format %1, and this cldeck reads up to %2. Update cldeck.")
                            .with(format, reportFormat));
    Inventory inventory;
    CLDECK_CHECK(root.get("loader", inventory.loader, &JsonNode::text));
    CLDECK_CHECK(root.get("platforms", inventory.platforms,
                          [](const JsonNode& list) { return list.list<Platform>(readReportedPlatform); }));
    if (inventory.platforms.empty())
        return badInput(Message::tr("The report lists no platform."));
    return inventory;
}

Result<Inventory> readReport(const fs::path& file)
{
    CLDECK_TRY(const auto bytes, readFile(file, 16 * mebibyte));
    // PowerShell saves a program's output as UTF-16.
    return at(file.string(),
              decodeText(bytes).and_then([](const DecodedText& decoded) { return parseReport(decoded.text); }));
}

} // namespace cldeck
