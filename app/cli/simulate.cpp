// cldeck-cli check and profile.
#include "core/workflows/simulate.h"
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "app/cli/trace_text.h"
#include "core/base/strings.h"
#include "core/profiling/count_findings.h"
#include "core/trace/performance/report_tables.h"
#include "core/workflows/profile.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

class SimulatorCommand : public ProjectCommand {
public:
    SimulatorCommand(CLI::App& parent, const char* name, const char* description)
        : ProjectCommand(parent, name, description)
    {
        addKernelOption("Only this kernel's launches");
        app()
            .add_option("--groups", m_groups,
                        "Work-groups of each launch to simulate (default: as many as take a few seconds)")
            ->type_name("N|all");
        app().add_option("--engine", m_engine, "Use this one alone")->check(CLI::IsMember({"device", "simulator"}));
    }

protected:
    [[nodiscard]] Result<std::optional<std::uint64_t>> groups() const
    {
        const auto given = m_groups == "all" ? Sampling::all : parseWhole<std::uint64_t>(m_groups);
        if (!m_groups.empty() && given.value_or(0) == 0)
            return badInput(Message::verbatim("--groups: Give a number from 1 on, or \"all\"."));
        return given;
    }

    [[nodiscard]] std::optional<Engine> engine() const
    {
        return m_engine.empty() ? std::nullopt
                                : std::optional(m_engine == "device" ? Engine::Device : Engine::Simulator);
    }

private:
    std::string m_groups;
    std::string m_engine;
};

class CheckCommand : public Reporting<workflows::CheckReport, SimulatorCommand> {
public:
    explicit CheckCommand(CLI::App& parent)
        : Reporting(parent, "check",
                    "Find memory faults, undefined arithmetic and races, on the device and in the simulator")
    {
        app().get_option("FILE")->description("A .cldeck project, an OpenCL C source, or a trace with inputs");
        addSarifOption();
        addForceOption();
    }

    int execute() override
    {
        if (!trace::isTraceFile(file()))
            return Reporting::execute();
        return report<workflows::TraceCheckReport>([this] { return checkTrace(); },
                                                   [this](const workflows::TraceCheckReport& made) {
                                                       console().print(made.checks ? formatChecks(*made.checks) : "");
                                                   });
    }

private:
    Result<workflows::CheckReport> perform() override
    {
        CLDECK_TRY(const auto count, groups());
        CLDECK_TRY(const auto input, openOnDevice());
        return workflows::checkProject({input, count, engine()}, supervision());
    }

    void print(const workflows::CheckReport& report) override
    {
        if (!report.result)
            return;
        for (const KernelFinding& finding : report.result->findings)
            console().noteDiagnostics({finding.asDiagnostic()});
        for (const Message& line : report.result->coverage())
            console().print(line.render() + "\n");
        console().print(report.result->verdict().render() + "\n");
    }

    Result<workflows::TraceCheckReport> checkTrace()
    {
        for (const char* option : {"--groups", "--kernel", "--options", "--set"}) {
            if (app().count(option) > 0 || engine() == Engine::Simulator)
                return badInput(Message::verbatim(
                    "A trace is checked whole, on the device. For the simulator or for other options, extract a launch."));
        }
        CLDECK_TRY(auto devices, namesDevice() ? chooseDevices() : std::vector<Device>());
        CLDECK_TRY(auto connection, connections().to(target()));
        return workflows::checkTrace({file(), std::move(devices), std::move(connection), isTrusted()}, supervision());
    }
};

class ProfileCommand : public Reporting<workflows::ProfileReport, SimulatorCommand> {
public:
    explicit ProfileCommand(CLI::App& parent)
        : Reporting(parent, "profile", "Count what each line costs, and say what to change")
    {
    }

private:
    Result<workflows::ProfileReport> perform() override
    {
        CLDECK_TRY(const auto count, groups());
        CLDECK_TRY(const auto input, openOnDevice());
        return workflows::profileProject({input, count, engine()}, supervision());
    }

    void print(const workflows::ProfileReport& report) override
    {
        if (!report.profile)
            return;
        const LineProfile& profile = *report.profile;
        const auto nameOfLine = [](const Location& place) {
            return fmt::format("{}:{}", fs::path(place.file).filename().string(), place.line);
        };
        ReportTable table{Message::verbatim(profile.engine == Engine::Device ? "Counts" : "Simulated counts"),
                          costHeaders()};
        table.headers.insert(table.headers.begin(), table.title);
        for (const LineCost& line : profile.lines) {
            ReportRow& row = table.rows.emplace_back(ReportRow{{{Message::verbatim(nameOfLine(line.place))}}});
            for (const auto& [text, number] : costCells(line))
                row.cells.push_back({Message::verbatim(text), number});
        }
        console().print(formatTable(table) + "\n" + describeEngine(profile).render() + "\n");
        for (const LaunchCost& launch : profile.launches) {
            console().print(joined(describeCoverage(launch.coverage), "\n", describeRates(launch, profile)).render() +
                            "\n");
            for (const Message& line : describeAnalysis(launch.analysis))
                console().print("  " + line.render() + "\n");
        }
        Message roofs;
        for (const Roof& roof : roofsOf(profile.roofline))
            roofs = joined(roofs, ", ", roof.label);
        if (!roofs.empty())
            console().print("Roofs: " + roofs.render() + ".\n");
        for (const auto& [kind, kernel, place, evidence, action] : profile.findings)
            console().print(fmt::format("\n{}: {} in {} [{}]\n  {}\n  {}\n", nameOfLine(place), titleOf(kind).render(),
                                        kernel, nameOf(kind), evidence.render(), action.render()));
    }
};

} // namespace

void addSimulatorCommands(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<CheckCommand>(app));
    commands.push_back(std::make_unique<ProfileCommand>(app));
}

} // namespace cldeck::cli
