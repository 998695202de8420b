// cldeck-cli devices: every platform and device with its properties, here or from reports, listed or side by side.
#include "app/cli/command.h"
#include "core/api/extensions.h"
#include "core/api/memory_names.h"
#include "core/api/properties.h"
#include "core/devices/decode.h"
#include "core/devices/measure.h"
#include "core/devices/processor.h"
#include "core/devices/report.h"
#include "core/devices/scan.h"
#include "core/devices/selection.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cldeck::cli {
namespace {

std::string tabulate(const Properties& properties, std::string_view indent, bool explained)
{
    std::string text;
    for (const Property& property : properties.items) {
        const PropertySpec& spec = *findPropertySpec(property.name);
        text += fmt::format("{}{:<42} {}\n", indent, spec.label.render(), describeValueBriefly(property).render());
        if (explained)
            text += fmt::format("{}  {}: {}\n", indent, spec.name, spec.help.render());
    }
    for (const auto& [name, version] : explained ? extensionsOf(properties) : decltype(extensionsOf(properties))())
        text += fmt::format("{}{:<42} {:<7} {}\n", indent, name, version, describeExtension(name).render());
    return text;
}

Result<> reportExtras(const Device& device, const Arguments& arguments, Json& entry, Report& report)
{
    CLDECK_TRY(const auto extras, askForExtras(device, supervisionFor(arguments)));
    entry["preferred_work_group_size_multiple"] = extras.preferredGroupMultiple;
    entry["image_formats"] = Json::array();
    report.print(
        fmt::format("    {:<42} {}\n", "Work-group multiple of a simple kernel", extras.preferredGroupMultiple));
    for (const NamedValue& type : names::imageTypes) {
        for (const auto& [format, access] : formatMatrix(extras, type.value).cells) {
            entry["image_formats"].push_back(
                {{"image", type.name}, {"order", format.first}, {"channel", format.second}, {"access", access}});
            report.print(fmt::format("    {:<42} {} {} {}\n", fmt::format("Format of image{}_t", type.name),
                                     format.first, format.second, access));
        }
    }
    return {};
}

/// `entry` is the device's in the JSON.
void reportDevice(const Device& device, bool local, const Arguments& arguments, Json& entry, Report& report)
{
    report.print(fmt::format("  Device {}: {}\n", entry["id"].get<std::string>(), device.name));
    if (arguments.summary) {
        for (const auto& [label, value] : summaryOf(device.properties))
            report.print(fmt::format("    {:<42} {}\n", label.render(), value.render()));
    } else {
        report.print(tabulate(device.properties, "    ", arguments.explained));
    }
    for (const Advice& advice : adviceFor(processorOf(device), device)) {
        entry["processor"][advice.name] = advice.text.render();
        report.print(fmt::format("    {:<42} {}\n", advice.label.render(), advice.text.render()));
    }
    if (const auto asked = local && arguments.extras ? reportExtras(device, arguments, entry, report) : Result<>();
        !asked) {
        const DriverFailure failure{device.driver, at(device.name, asked).error().message};
        Report::note("warning: " + failure.message.render());
        report["failures"].push_back(reportInJson({{}, {failure}})["failures"].front());
    }
    report.print("\n");
}

void reportComparison(const std::vector<const Device*>& devices, const Arguments& arguments, Report& report)
{
    report["comparison"] = Json::array();
    for (const ComparedProperty& row : compareProperties(devices, arguments.differences)) {
        report["comparison"].push_back({{"name", row.name}, {"differs", row.differs}, {"values", Json::array()}});
        for (const Message& value : row.values)
            report["comparison"].back()["values"].push_back(value.render());
    }
    report.print(reportInMarkdown(devices, arguments.differences));
}

/// The platforms of reports come behind those of this machine, which are listed too only for a comparison.
Result<Inventory> gather(const Arguments& arguments, const std::string& target, bool comparing, std::size_t& local)
{
    std::vector<Platform> reported;
    for (const std::string& file : arguments.reports) {
        CLDECK_TRY(auto saved, readReport(file));
        for (Platform& platform : saved.platforms) {
            platform.driver.file = platform.driver.file.empty() ? file : file + ": " + platform.driver.file;
            for (Device& device : platform.devices)
                device.driver = platform.driver;
            reported.push_back(std::move(platform));
        }
    }
    CLDECK_TRY(auto inventory, reported.empty() || comparing
                                   ? scanDevices({.supervision = supervisionFor(arguments), .target = target})
                                   : Inventory());
    local = inventory.platforms.size();
    std::ranges::move(reported, std::back_inserter(inventory.platforms));
    return inventory;
}

} // namespace

Result<> listDevices(const Arguments& arguments, Report& report)
{
    report["platforms"] = Json::array();
    report["failures"] = Json::array();
    CLDECK_TRY(const auto wanted, targetAndText(arguments, arguments.device));
    const bool comparing = arguments.differences || !arguments.devices.empty();
    std::size_t local = 0;
    CLDECK_TRY(const auto inventory, gather(arguments, wanted.first, comparing, local));
    for (const DriverFailure& failure : inventory.failures)
        Report::note("warning: " + failure.message.render());
    report["failures"] = reportInJson({{}, inventory.failures})["failures"];
    if (inventory.platforms.empty())
        return fail(Fault::Driver, noDeviceAdvice(inventory));

    std::vector<Device> chosen;
    for (const std::string& text : arguments.device.empty() ? arguments.devices : std::vector{arguments.device}) {
        CLDECK_TRY(const auto one, targetAndText(arguments, text));
        CLDECK_TRY(const auto other, one.first != wanted.first
                                         ? scanDevices({.supervision = supervisionFor(arguments), .target = one.first})
                                         : Inventory());
        CLDECK_TRY(chosen.emplace_back(), selectDevice(one.first != wanted.first ? other : inventory, one.second));
    }
    Json document = reportInJson(inventory, arguments.device.empty() ? nullptr : chosen.data());
    if (comparing || arguments.markdown) {
        std::vector<const Device*> devices = chosen.empty() ? inventory.devices() : std::vector<const Device*>();
        std::ranges::transform(chosen, std::back_inserter(devices), [](const Device& device) { return &device; });
        reportComparison(devices, arguments, report);
    } else {
        report.print(local > 0 ? "Loader: " + inventory.loader + "\n\n" : "");
        auto entry = document["platforms"].begin();
        for (std::size_t index = 0; index < inventory.platforms.size(); ++index) {
            const Platform& platform = inventory.platforms[index];
            const auto isWanted = [&chosen](const Device& device) {
                return chosen.empty() || chosen.front().identity() == device.identity();
            };
            if (!chosen.empty() && std::ranges::none_of(platform.devices, isWanted))
                continue;
            report.print(
                fmt::format("Platform {}: {} ({})\n{}\n", index, platform.name, platform.driver.file,
                            arguments.summary ? "" : tabulate(platform.properties, "  ", arguments.explained)));
            report.print(platform.advice.empty() ? "" : "  No device. " + platform.advice.render() + "\n\n");
            auto listed = (*entry++)["devices"].begin();
            for (const Device& device : platform.devices) {
                if (isWanted(device))
                    reportDevice(device, index < local, arguments, *listed++, report);
            }
        }
    }
    document["failures"] = report["failures"];
    for (const auto& [key, value] : document.items())
        report[key.c_str()] = value;
    if (inventory.devices().empty())
        Report::note(noDeviceAdvice(inventory).render());
    return {};
}

} // namespace cldeck::cli
