// cldeck-cli devices: every platform and device with its properties, here or from reports, listed or side by side.
#include "core/workflows/devices.h"
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "core/api/extensions.h"
#include "core/api/memory_names.h"
#include "core/api/properties.h"
#include "core/devices/decode.h"
#include "core/devices/processor.h"
#include "core/devices/report.h"

#include <fmt/format.h>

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

std::string tabulate(const DeviceExtras& extras)
{
    std::string text =
        fmt::format("    {:<42} {}\n", "Work-group multiple of a simple kernel", extras.preferredGroupMultiple);
    for (const NamedValue& type : names::imageTypes) {
        for (const auto& [format, access] : formatMatrix(extras, type.value).cells)
            text += fmt::format("    {:<42} {} {} {}\n", fmt::format("Format of image{}_t", type.name), format.first,
                                format.second, access);
    }
    return text;
}

class DevicesCommand : public Reporting<workflows::DevicesReport, DeviceCommand> {
public:
    explicit DevicesCommand(CLI::App& parent)
        : Reporting(parent, "devices", "List platforms and devices with their properties")
    {
        app().add_flag("--summary", m_summary, "Only what a kernel's author needs at a glance");
        app().add_flag("--explain", m_explained, "Say what each property and extension means");
        app().add_flag("--extras", m_extras, "Also what takes a context or a build: image formats and more");
        app()
            .add_option("--report", m_reports, "Read saved --json output, or that of clinfo --raw or --json")
            ->type_name("FILE")
            ->allow_extra_args(false);
        app()
            .add_option("--compare", m_compared, "Once for each device to show side by side")
            ->type_name("TEXT")
            ->allow_extra_args(false)
            ->excludes("--device");
        app().add_flag("--differences", m_differences, "Side by side, with only the rows that differ");
        app().add_flag("--markdown", m_markdown, "Print tables in Markdown");
    }

private:
    using Layout = workflows::DevicesRequest::Layout;

    Result<workflows::DevicesReport> perform() override
    {
        CLDECK_TRY(const workflows::DeviceName named, resolve(deviceText()));
        workflows::DevicesRequest request{.connection = named.connection,
                                          .savedReports = {m_reports.begin(), m_reports.end()},
                                          .withMachine = m_differences || !m_compared.empty(),
                                          .extras = m_extras};
        if (!deviceText().empty())
            request.only = named;
        if (request.withMachine || m_markdown)
            request.layout = m_differences ? Layout::Differences : Layout::SideBySide;
        for (const std::string& text : m_compared) {
            CLDECK_TRY(request.compared.emplace_back(), resolve(text));
        }
        return workflows::listDevices(request, supervision());
    }

    void print(const workflows::DevicesReport& report) override
    {
        if (!report.inventory)
            return;
        const Inventory& inventory = *report.inventory;
        for (const DriverFailure& failure : inventory.failures)
            console().warn(failure.message);
        if (!report.verdict.ok())
            return;
        if (report.layout != Layout::List)
            console().print(reportInMarkdown(workflows::addressesOf(report.compared), m_differences));
        else if (report.machinePlatforms > 0)
            console().print("Loader: " + inventory.loader + "\n\n");
        for (std::size_t index = 0; report.layout == Layout::List && index < inventory.platforms.size(); ++index) {
            if (report.lists(inventory.platforms[index]))
                printPlatform(index, inventory.platforms[index], report);
        }
        if (inventory.devices().empty())
            console().note(noDeviceAdvice(inventory).render());
    }

    void printPlatform(std::size_t index, const Platform& platform, const workflows::DevicesReport& report)
    {
        std::string text = fmt::format("Platform {}: {} ({})\n{}\n", index, platform.name, platform.driver.file,
                                       m_summary ? "" : tabulate(platform.properties, "  ", m_explained));
        text += platform.advice.empty() ? "" : "  No device. " + platform.advice.render() + "\n\n";
        for (const Device& device : platform.devices) {
            if (!report.lists(device))
                continue;
            text += fmt::format("  Device {}:{}: {}\n", index, &device - platform.devices.data(), device.name);
            text += m_summary ? "" : tabulate(device.properties, "    ", m_explained);
            for (const auto& [label, value] : m_summary ? summaryOf(device.properties) : decltype(summaryOf({}))())
                text += fmt::format("    {:<42} {}\n", label.render(), value.render());
            for (const Advice& advice : adviceFor(processorOf(device), device))
                text += fmt::format("    {:<42} {}\n", advice.label.render(), advice.text.render());
            if (const auto extras = report.extras.find(device.identity()); extras != report.extras.end())
                text += tabulate(extras->second);
            text += '\n';
        }
        console().print(text);
    }

    std::vector<std::string> m_reports;
    std::vector<std::string> m_compared;
    bool m_summary = false;
    bool m_explained = false;
    bool m_extras = false;
    bool m_differences = false;
    bool m_markdown = false;
};

} // namespace

void addDevicesCommand(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<DevicesCommand>(app));
}

} // namespace cldeck::cli
