// cldeck-cli target: sets up other machines, and looks at a cluster's nodes.
#include "app/cli/commands.h"
#include "core/devices/report.h"
#include "core/workflows/targets.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

/// A subcommand of `target` that takes a target's name.
class TargetVerb : public Command {
public:
    TargetVerb(CLI::App& parent, const char* name, const char* description) : Command(parent, name, description)
    {
        addTimeoutOption();
        app().add_option("NAME", m_name, "The target")->required()->type_name("");
    }

protected:
    [[nodiscard]] const std::string& name() const { return m_name; }

    Result<std::shared_ptr<Connection>> connection()
    {
        CLDECK_TRY(auto found, connections().to(m_name));
        if (!found)
            return badInput(Message::verbatim("\"local\" is this machine. Name one of \"target list\"."));
        return found;
    }

private:
    std::string m_name;
};

class AddTargetCommand : public Reporting<workflows::TargetsReport, TargetVerb> {
public:
    explicit AddTargetCommand(CLI::App& parent) : Reporting(parent, "add", "Add a host, a cluster or a phone")
    {
        app().add_flag("--slurm", m_target.slurm,
                       "Work on a node of its Slurm cluster; without --host, of this machine's");
        for (const TargetField& field : targetFields()) {
            const std::string names = std::string("--") + field.key +
                                      (field.member == &Target::host     ? ",--ssh"
                                       : field.member == &Target::serial ? ",--adb"
                                                                         : "");
            app()
                .add_option(names, m_target.*field.member,
                            field.label.render() +
                                (*field.example != 0 ? std::string(", such as ") + field.example : ""))
                ->multi_option_policy(field.member == &Target::setup ? CLI::MultiOptionPolicy::Join
                                                                     : CLI::MultiOptionPolicy::Throw);
        }
    }

private:
    Result<workflows::TargetsReport> perform() override
    {
        m_target.name = name();
        // Any of Slurm's options implies --slurm.
        m_target.slurm = m_target.slurm || std::ranges::any_of(targetFields(), [this](const TargetField& field) {
                             return field.scope == TargetField::Scope::Slurm && !(m_target.*field.member).empty();
                         });
        return workflows::editTargets({{}, {m_target}});
    }

    void print(const workflows::TargetsReport& report) override
    {
        if (report.added)
            console().print(fmt::format("Added {}: {}\n", report.added->name, describeTarget(*report.added).render()));
    }

    Target m_target;
};

class RemoveTargetCommand : public Reporting<workflows::TargetsReport, TargetVerb> {
public:
    explicit RemoveTargetCommand(CLI::App& parent) : Reporting(parent, "remove", "Forget a target") {}

private:
    Result<workflows::TargetsReport> perform() override
    {
        CLDECK_TRY(const auto known, connection());
        return workflows::editTargets({{known->target()}, {}});
    }
};

class ListTargetsCommand : public Reporting<workflows::TargetsReport> {
public:
    explicit ListTargetsCommand(CLI::App& parent) : Reporting(parent, "list", "List the targets")
    {
        addTimeoutOption();
    }

private:
    Result<workflows::TargetsReport> perform() override { return workflows::editTargets({}); }

    void print(const workflows::TargetsReport& report) override
    {
        for (const Target& target : report.targets)
            console().print(fmt::format("{:<16} {}\n", target.name, describeTarget(target).render()));
    }
};

class ClusterCommand : public Reporting<workflows::ClusterReport, TargetVerb> {
public:
    ClusterCommand(CLI::App& parent, const char* verb, const char* description, bool survey)
        : Reporting(parent, verb, description), m_survey(survey)
    {
    }

private:
    Result<workflows::ClusterReport> perform() override
    {
        CLDECK_TRY(const auto cluster, connection());
        return workflows::describeCluster({cluster, m_survey, std::bind_front(&ClusterCommand::printSurveyed, this)},
                                          supervision());
    }

    void printSurveyed(const SurveyedKind& surveyed)
    {
        console().print(surveyed.kind.title() + "\n");
        if (!surveyed.inventory) {
            console().print("  " + surveyed.inventory.error().message.render() + "\n");
            return;
        }
        console().print(fmt::format("  {}: {}\n", surveyed.processor.name, compilerFlagsFor(surveyed.processor)));
        for (const Device* device : surveyed.inventory->devices())
            console().print(fmt::format("  {} ({})\n", device->name, device->platformName));
        if (!surveyed.warning.empty())
            console().print("  warning: " + surveyed.warning.render() + "\n");
    }

    void print(const workflows::ClusterReport& report) override
    {
        for (const NodeKind& kind : report.kinds)
            console().print(fmt::format("{}, {} MiB; nodes: {}; time limit: {}{}{}\n", kind.title(), kind.memory,
                                        kind.nodes.size(), kind.timeLimit, kind.isDefault ? "; the default" : "",
                                        kind.isUp ? "" : "; down"));
        std::vector<const Device*> devices;
        for (const SurveyedKind& surveyed : report.surveyed) {
            if (surveyed.inventory)
                std::ranges::copy(surveyed.inventory->devices(), std::back_inserter(devices));
        }
        if (devices.size() > 1 && report.verdict.error.empty())
            console().print("\n" + reportInMarkdown(devices, true));
    }

    bool m_survey;
};

class PhonesCommand : public Reporting<workflows::PhonesReport> {
public:
    explicit PhonesCommand(CLI::App& parent) : Reporting(parent, "phones", "List the devices that adb sees")
    {
        addTimeoutOption();
    }

private:
    Result<workflows::PhonesReport> perform() override { return workflows::findPhones(supervision()); }

    void print(const workflows::PhonesReport& report) override
    {
        for (const auto& [serial, state, model] : report.phones)
            console().print(fmt::format("{:<24} {:<14} {}\n", serial, state, model));
    }
};

} // namespace

void addTargetCommands(CLI::App& app, Commands& commands)
{
    CLI::App& noun =
        *app.add_subcommand("target", "Set up other machines: hosts, Slurm clusters and phones")->require_subcommand(1);
    commands.push_back(std::make_unique<AddTargetCommand>(noun));
    addTargetTestCommand(noun, commands);
    commands.push_back(std::make_unique<RemoveTargetCommand>(noun));
    commands.push_back(std::make_unique<ClusterCommand>(
        noun, "partitions", "List a cluster's partitions, with their features and GPUs", false));
    commands.push_back(std::make_unique<ClusterCommand>(
        noun, "survey", "Run a short job on each kind of node, and compare them", true));
    commands.push_back(std::make_unique<ListTargetsCommand>(noun));
    commands.push_back(std::make_unique<PhonesCommand>(noun));
}

} // namespace cldeck::cli
