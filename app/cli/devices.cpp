// cldeck-cli devices: every platform and device, with its properties.
#include "app/cli/command.h"

#include "core/api/properties.h"
#include "core/devices/decode.h"
#include "core/devices/scan.h"
#include "core/devices/selection.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

Json describe(const std::string& name, const Properties& properties)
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

std::string tabulate(const Properties& properties, std::string_view indent)
{
    std::string text;
    for (const Property& property : properties.items)
        text += fmt::format("{}{:<42} {}\n", indent, findPropertySpec(property.name)->label.render(),
                            describeValueBriefly(property).render());
    return text;
}

void reportPlatform(const Platform& platform, std::size_t index, const std::optional<Device>& only, Report& report)
{
    Json entry = describe(platform.name, platform.properties);
    entry["driver"] = platform.driver.file;
    entry["devices"] = Json::array();
    report.print(fmt::format("Platform {}: {} ({})\n{}\n", index, platform.name, platform.driver.file,
                             tabulate(platform.properties, "  ")));
    if (!platform.advice.empty()) {
        entry["advice"] = platform.advice.render();
        report.print("  No device. " + platform.advice.render() + "\n\n");
    }
    for (const Device& device : platform.devices) {
        if (only && only->identity() != device.identity())
            continue;
        const std::string position = fmt::format("{}:{}", index, device.slot.device);
        entry["devices"].push_back(describe(device.name, device.properties));
        entry["devices"].back()["id"] = position;
        report.print(fmt::format("  Device {}: {}\n{}\n", position, device.name, tabulate(device.properties, "    ")));
    }
    report["platforms"].push_back(std::move(entry));
}

} // namespace

Result<> listDevices(const Arguments& arguments, Report& report)
{
    report["platforms"] = Json::array();
    report["failures"] = Json::array();
    CLDECK_CHECK(checkTarget(arguments.target));
    CLDECK_TRY(const auto inventory, scanDevices({supervisionFor(arguments)}));
    for (const auto& [driver, message] : inventory.failures) {
        report["failures"].push_back(
            {{"driver", driver.library}, {"origin", driver.origin}, {"message", message.render()}});
        Report::note("warning: " + message.render());
    }
    if (inventory.platforms.empty())
        return fail(Fault::Driver, noDeviceAdvice(inventory));

    std::optional<Device> only;
    if (!arguments.device.empty()) {
        CLDECK_TRY(only, selectDevice(inventory, arguments.device));
    }
    for (std::size_t index = 0; index < inventory.platforms.size(); ++index) {
        const Platform& platform = inventory.platforms[index];
        if (!only || (only->driver == platform.driver && only->platformName == platform.name))
            reportPlatform(platform, index, only, report);
    }
    if (inventory.devices().empty())
        Report::note(noDeviceAdvice(inventory).render());
    return {};
}

} // namespace cldeck::cli
