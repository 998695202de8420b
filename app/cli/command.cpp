#include "app/cli/command.h"

#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/devices/scan.h"
#include "core/devices/selection.h"
#include "core/formats/project_file.h"
#include "core/project/field_text.h"
#include "core/project/settings.h"
#include "core/project/trust.h"
#include "core/remote/connection.h"
#include "core/remote/target_store.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace cldeck::cli {

Report::Report(bool json) : m_json(json), m_document(std::make_unique<Json>(Json::object({{"ok", false}}))) {}

Report::~Report() = default;

Json& Report::operator[](const char* key)
{
    return (*m_document)[key];
}

void Report::print(std::string_view text) const
{
    if (!m_json)
        std::cout << text << std::flush;
}

void Report::note(std::string_view line)
{
    std::cerr << line << '\n';
}

int Report::finish(const Result<>& outcome)
{
    if (!outcome) {
        blame(std::min(outcome.error().fault, Fault::Driver));
        (*this)["error"] = {{"message", outcome.error().message.render()}};
        note("cldeck-cli: " + outcome.error().message.render());
    }
    (*this)["ok"] = m_status == 0;
    if (m_json)
        std::cout << m_document->dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
    return m_status;
}

Supervision supervisionFor(const Arguments& arguments)
{
    return {.timeout = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(arguments.timeout))};
}

Result<std::string> useTarget(const std::string& name)
{
    if (name.empty() || name == "local")
        return "";
    CLDECK_CHECK(loadTargets());
    Connection::setListener([last = std::string()](const std::string& target, const Message& news) mutable {
        if (const std::string line = target + ": " + news.render(); !news.empty() && std::exchange(last, line) != line)
            Report::note(line);
    });
    return Connection::to(name).map([&name](const auto&) { return name; });
}

Result<Target> findTarget(const std::string& name)
{
    CLDECK_CHECK(useTarget(name));
    return Connection::to(name).map([](const auto& connection) { return connection->target(); });
}

Result<std::pair<std::string, std::string>> targetAndText(const Arguments& arguments, const std::string& text)
{
    const std::string prefix = text.substr(0, text.find('/'));
    CLDECK_TRY(const auto targets, prefix != text && prefix != "local" ? loadTargets() : std::vector<Target>());
    const bool named = prefix != text && (prefix == "local" || findNamed(targets, prefix) != nullptr);
    CLDECK_TRY(std::string target, useTarget(named ? prefix : arguments.target));
    return std::pair(std::move(target), text.substr(named ? prefix.size() + 1 : 0));
}

Result<std::vector<Device>> chooseDevices(const Arguments& arguments, const std::vector<std::string>& texts)
{
    // A broken input is told first, and without waiting for drivers.
    std::vector<std::string> settings = arguments.settings;
    if (!arguments.file.empty())
        CLDECK_CHECK(
            openInput(arguments, settings).and_then([](const Project& project) { return bundleProject(project, {}); }));

    std::map<std::string, Inventory> inventories;
    std::vector<Device> devices;
    for (const auto& given : texts.empty() ? std::vector<std::string>(1) : texts) {
        CLDECK_TRY(const auto wanted, targetAndText(arguments, given));
        const auto& [target, text] = wanted;
        if (!inventories.contains(target)) {
            CLDECK_TRY(inventories[target],
                       scanDevices({supervisionFor(arguments), std::chrono::seconds(10), {}, target}));
        }
        if (texts.empty()) {
            std::ranges::transform(inventories[target].devices(), std::back_inserter(devices),
                                   [](const Device* device) { return *device; });
        } else {
            CLDECK_TRY(devices.emplace_back(), selectDevice(inventories[target], text));
        }
    }
    for (const auto& [target, inventory] : inventories) {
        for (const DriverFailure& failure : inventory.failures)
            Report::note("warning: " + failure.message.render());
    }
    return devices;
}

Result<Device> chooseDevice(const Arguments& arguments)
{
    CLDECK_TRY(auto devices, chooseDevices(arguments, {arguments.device}));
    return std::move(devices.front());
}

Result<Tolerance> givenTolerance(const Arguments& arguments)
{
    return at("--tolerance", parseTolerance(arguments.tolerance));
}

Json describeInJson(const Check& check)
{
    // JSON has no infinity, and a script would take null for a small error.
    constexpr double largest = std::numeric_limits<double>::max();
    const auto& [mismatches, first, worstUlp, worstError] = check.comparison;
    return {{"variable", check.variable},
            {"ok", check.ok()},
            {"mismatches", mismatches},
            {"first_index", first ? Json(*first) : Json()},
            {"worst_ulp", worstUlp},
            {"worst_abs", std::min(worstError, largest)},
            {"agreement", agreementName(check.vacuous ? Agreement::Unverified : closenessOf(check.comparison))}};
}

const char* clockName(TimeSource clock)
{
    return clock == TimeSource::Device ? "device" : "host";
}

Result<std::string> anchoredOptions(const Arguments& arguments)
{
    // Whoever types a relative -I means the working directory, unless only the project has such a folder.
    const auto anchor = [](const std::string& folder) {
        return isFolder(folder) ? normalized(folder).string() : folder;
    };
    return at("--options", changeIncludeFolders(arguments.options, anchor));
}

Result<Project> openInput(const Arguments& arguments, std::vector<std::string>& settings)
{
    CLDECK_TRY(Project project, openProject(arguments.file));
    CLDECK_CHECK(at("--encoding", checkEncoding(arguments.encoding)));
    if (!arguments.encoding.empty())
        project.encoding = arguments.encoding;
    if (!arguments.configuration.empty())
        CLDECK_CHECK(useConfiguration(project, arguments.configuration));
    if (arguments.trust)
        trust(project);
    if (arguments.runsKernels || project.file.empty())
        trustBinary(project);
    CLDECK_TRY(const auto tolerance, givenTolerance(arguments));
    overrideTolerance(project, tolerance);
    CLDECK_TRY(const auto options, anchoredOptions(arguments));
    trustTyped(project, options);
    project.options = trimmed(project.options + " " + options);
    std::erase_if(settings,
                  [&project](const std::string& setting) { return overrideSetting(project, setting).has_value(); });
    return project;
}

Result<> applySettings(Project& project, const std::vector<std::string>& settings)
{
    for (const auto& setting : settings)
        CLDECK_CHECK(at("--set " + setting, overrideSetting(project, setting)));
    return {};
}

Result<Bundle> bundleInput(const Arguments& arguments)
{
    std::vector<std::string> settings = arguments.settings;
    CLDECK_TRY(Project project, openInput(arguments, settings));
    CLDECK_CHECK(applySettings(project, settings));
    return bundleProject(project, {});
}

} // namespace cldeck::cli
