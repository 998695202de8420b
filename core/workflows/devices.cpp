#include "core/workflows/devices.h"

#include "core/api/memory_names.h"
#include "core/devices/processor.h"
#include "core/devices/report.h"
#include "core/devices/selection.h"
#include "core/workflows/report_json.h"

namespace cldeck::workflows {
namespace {

Result<> gatherPlatforms(const DevicesRequest& request, DevicesReport& report, const Supervision& supervision)
{
    std::vector<Platform> saved;
    for (const fs::path& file : request.savedReports) {
        CLDECK_TRY(Inventory read, readReport(file));
        for (Platform& platform : read.platforms) {
            platform.driver.file = file.string() + (platform.driver.file.empty() ? "" : ": " + platform.driver.file);
            for (Device& device : platform.devices)
                device.driver = platform.driver;
            saved.push_back(std::move(platform));
        }
    }
    supervision.announce(Message::tr("Asking the drivers…"));
    CLDECK_TRY(Inventory inventory, saved.empty() || request.withMachine
                                        ? scanDevices({supervision, {}, request.onUpdate, request.connection})
                                        : Inventory());
    report.machinePlatforms = inventory.platforms.size();
    std::ranges::move(saved, std::back_inserter(inventory.platforms));
    report.inventory = std::move(inventory);
    return {};
}

void askExtras(Inventory& inventory, DevicesReport& report, const Supervision& supervision)
{
    for (const Platform& platform : std::span(inventory.platforms).first(report.machinePlatforms)) {
        for (const Device& device : platform.devices) {
            if (!report.lists(device))
                continue;
            if (const auto extras = at(device.name, askForExtras(device, supervision)))
                report.extras[device.identity()] = *extras;
            else
                inventory.failures.push_back({device.driver, extras.error().message});
        }
    }
}

void addDetails(const Device& device, const DevicesReport& report, Json& entry)
{
    for (const Advice& advice : adviceFor(processorOf(device), device))
        entry["processor"][advice.name] = advice.text.render();
    const auto extras = report.extras.find(device.identity());
    if (extras == report.extras.end())
        return;
    entry["preferred_work_group_size_multiple"] = extras->second.preferredGroupMultiple;
    entry["image_formats"] = Json::array();
    for (const NamedValue& type : names::imageTypes) {
        for (const auto& [format, access] : formatMatrix(extras->second, type.value).cells)
            entry["image_formats"].push_back(
                {{"image", type.name}, {"order", format.first}, {"channel", format.second}, {"access", access}});
    }
}

} // namespace

bool DevicesReport::lists(const Platform& platform) const
{
    return !only || std::ranges::any_of(platform.devices, [this](const Device& device) { return lists(device); });
}

std::vector<const Device*> addressesOf(const std::vector<Device>& devices)
{
    std::vector<const Device*> addresses(devices.size());
    std::ranges::transform(devices, addresses.begin(), [](const Device& device) { return &device; });
    return addresses;
}

DevicesReport listDevices(const DevicesRequest& request, const Supervision& supervision)
{
    return makeReport<DevicesReport>([&](DevicesReport& report) -> Result<> {
        CLDECK_CHECK(gatherPlatforms(request, report, supervision));
        Inventory& inventory = report.inventory.value(); // NOLINT(bugprone-unchecked-optional-access): just gathered
        if (inventory.platforms.empty())
            return fail(Fault::Driver, noDeviceAdvice(inventory));
        const auto find = [&](const DeviceName& name) -> Result<Device> {
            if (name.connection == request.connection)
                return selectDevice(inventory, name.text);
            CLDECK_TRY(const Inventory other, scanDevices({.supervision = supervision, .connection = name.connection}));
            return selectDevice(other, name.text);
        };
        if (request.only) {
            CLDECK_TRY(report.only, find(*request.only));
        }
        std::vector<Device> compared;
        for (const DeviceName& name : request.compared) {
            CLDECK_TRY(compared.emplace_back(), find(name));
        }
        for (const Device* device : request.compared.empty() ? inventory.devices() : std::vector<const Device*>()) {
            if (report.lists(*device))
                compared.push_back(*device);
        }
        report.layout = request.layout;
        if (request.layout != DevicesRequest::Layout::List)
            report.compared = std::move(compared);
        else if (request.extras)
            askExtras(inventory, report, supervision);
        return {};
    });
}

std::string formatJson(const DevicesReport& report)
{
    Json document = {{"platforms", Json::array()}, {"failures", Json::array()}};
    if (!report.inventory || !report.verdict.ok()) {
        document["failures"] = reportInJson({{}, report.inventory.value_or(Inventory()).failures})["failures"];
        return formatDocument(report.verdict, document);
    }
    document.update(reportInJson(*report.inventory, report.only ? &*report.only : nullptr));
    if (report.layout != DevicesRequest::Layout::List) {
        document["comparison"] = Json::array();
        for (const ComparedProperty& row :
             compareProperties(addressesOf(report.compared), report.layout == DevicesRequest::Layout::Differences))
            document["comparison"].push_back(
                {{"name", row.name}, {"differs", row.differs}, {"values", messagesInJson(row.values)}});
        return formatDocument(report.verdict, document);
    }
    auto platformEntry = document["platforms"].begin();
    for (const Platform& platform : report.inventory->platforms) {
        if (!report.lists(platform))
            continue;
        auto deviceEntry = (*platformEntry++)["devices"].begin();
        for (const Device& device : platform.devices) {
            if (report.lists(device))
                addDetails(device, report, *deviceEntry++);
        }
    }
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
