// cldeck-cli target: sets up other machines, and looks at a cluster's nodes.
#include "app/cli/command.h"

#include "core/base/strings.h"
#include "core/base/terminal.h"
#include "core/cluster/cluster.h"
#include "core/devices/report.h"
#include "core/remote/target_store.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace cldeck::cli {
namespace {

Json kindInJson(const NodeKind& kind)
{
    return {
        {"partition", kind.partition}, {"default", kind.isDefault}, {"features", kind.features},    {"gpus", kind.gpus},
        {"cpus", kind.cpus},           {"memory_mib", kind.memory}, {"time_limit", kind.timeLimit}, {"up", kind.isUp},
        {"nodes", kind.nodes}};
}

void reportKind(const SurveyedKind& surveyed, Report& report)
{
    Json& entry = report["kinds"].emplace_back(kindInJson(surveyed.kind));
    report.print(surveyed.kind.title() + "\n");
    if (!surveyed.inventory) {
        report["error"] = entry["error"] = {{"message", surveyed.inventory.error().message.render()}};
        report.print("  " + surveyed.inventory.error().message.render() + "\n");
        report.blame(Fault::Driver);
        return;
    }
    entry.update({{"architecture", surveyed.processor.architecture},
                  {"flags", compilerFlagsFor(surveyed.processor)},
                  {"warning", surveyed.warning.empty() ? Json() : Json(surveyed.warning.render())},
                  {"report", reportInJson(*surveyed.inventory)}});
    report.print(fmt::format("  {}: {}\n", surveyed.processor.name, compilerFlagsFor(surveyed.processor)));
    for (const Device* device : surveyed.inventory->devices())
        report.print(fmt::format("  {} ({})\n", device->name, device->platformName));
    if (!surveyed.warning.empty())
        report.print("  warning: " + surveyed.warning.render() + "\n");
}

} // namespace

Result<> addTarget(const Arguments& arguments, Report& report)
{
    Target target = arguments.definition;
    target.slurm = target.slurm || std::ranges::any_of(targetFields(), [&target](const TargetField& field) {
                       return field.scope == TargetField::Scope::Slurm && !(target.*field.member).empty();
                   });
    CLDECK_CHECK(changeTargets({}, {target}));
    report["target"] = targetInJson(target);
    report.print(fmt::format("Added {}: {}\n", target.name, describeTarget(target).render()));
    return {};
}

Result<> listTargets(const Arguments&, Report& report)
{
    report["targets"] = Json::array();
    CLDECK_TRY(const auto targets, loadTargets());
    for (const Target& target : targets) {
        report["targets"].push_back(targetInJson(target));
        report.print(fmt::format("{:<16} {}\n", target.name, describeTarget(target).render()));
    }
    return {};
}

Result<> testTarget(const Arguments& arguments, Report& report)
{
    Arguments there = arguments;
    there.target = arguments.definition.name;
    return doctor(there, report);
}

Result<> removeTarget(const Arguments& arguments, Report&)
{
    CLDECK_TRY(const Target target, findTarget(arguments.definition.name));
    CLDECK_CHECK(changeTargets({target}, {}));
    return {};
}

Result<> listPartitions(const Arguments& arguments, Report& report)
{
    report["kinds"] = Json::array();
    CLDECK_TRY(const Target target, findTarget(arguments.definition.name));
    CLDECK_TRY(const auto kinds, listNodeKinds(target, supervisionFor(arguments)));
    for (const NodeKind& kind : kinds) {
        report["kinds"].push_back(kindInJson(kind));
        report.print(fmt::format("{}, {} MiB; nodes: {}; time limit: {}{}{}\n", kind.title(), kind.memory,
                                 kind.nodes.size(), kind.timeLimit, kind.isDefault ? "; the default" : "",
                                 kind.isUp ? "" : "; down"));
    }
    return {};
}

Result<> surveyTarget(const Arguments& arguments, Report& report)
{
    report["kinds"] = Json::array();
    CLDECK_TRY(const Target target, findTarget(arguments.definition.name));
    std::vector<Device> devices;
    CLDECK_CHECK(surveyCluster(target, supervisionFor(arguments), [&](const SurveyedKind& surveyed) {
        reportKind(surveyed, report);
        for (const Device* device : surveyed.inventory ? surveyed.inventory->devices() : std::vector<const Device*>())
            devices.emplace_back(*device).driver.target = surveyed.kind.title();
    }));
    std::vector<const Device*> compared(devices.size());
    std::ranges::transform(devices, compared.begin(), [](const Device& device) { return &device; });
    if (compared.size() > 1)
        report.print("\n" + reportInMarkdown(compared, true));
    return {};
}

Result<> listAdbDevices(const Arguments& arguments, Report& report)
{
    report["phones"] = Json::array();
    CLDECK_TRY(const auto phones, listPhones(supervisionFor(arguments)));
    for (const auto& [serial, state, model] : phones) {
        report["phones"].push_back({{"serial", serial}, {"state", state}, {"model", model}});
        report.print(fmt::format("{:<24} {:<14} {}\n", serial, state, model));
    }
    return {};
}

int askOnTerminal(std::string_view prompt)
{
    const auto answer = askTerminal(prompt, !contains(prompt, "(yes/no"));
    std::cout << answer.value_or("") << '\n';
    return answer ? 0 : 1;
}

} // namespace cldeck::cli
