// cldeck-cli check and profile.
#include "core/workflows/simulate.h"
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "app/cli/trace_text.h"
#include "core/base/strings.h"
#include "core/trace/performance/report_tables.h"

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
    }

protected:
    [[nodiscard]] Result<std::optional<std::uint64_t>> groups() const
    {
        const auto given = m_groups == "all" ? Sampling::all : parseWhole<std::uint64_t>(m_groups);
        if (!m_groups.empty() && given.value_or(0) == 0)
            return badInput(Message::verbatim("--groups: Give a number from 1 on, or \"all\"."));
        return given;
    }

private:
    std::string m_groups;
};

class CheckCommand : public Reporting<workflows::CheckReport, SimulatorCommand> {
public:
    explicit CheckCommand(CLI::App& parent)
        : Reporting(parent, "check",
                    "Find memory faults, undefined arithmetic and races, on the device and in the simulator")
    {
        app().get_option("FILE")->description("A .cldeck project, an OpenCL C source, or a trace with inputs");
        app().add_option("--engine", m_engine, "Use this one alone")->check(CLI::IsMember({"device", "simulator"}));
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
        const auto engine =
            m_engine.empty() ? std::nullopt : std::optional(m_engine == "device" ? Engine::Device : Engine::Simulator);
        return workflows::checkProject({input, count, engine}, supervision());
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
            if (app().count(option) > 0 || m_engine == "simulator")
                return badInput(Message::verbatim(
                    "A trace is checked whole, on the device. For the simulator or for other options, extract a launch."));
        }
        CLDECK_TRY(auto devices, namesDevice() ? chooseDevices() : std::vector<Device>());
        CLDECK_TRY(auto connection, connections().to(target()));
        return workflows::checkTrace({file(), std::move(devices), std::move(connection), isTrusted()}, supervision());
    }

    std::string m_engine;
};

class ProfileCommand : public Reporting<workflows::ProfileReport, SimulatorCommand> {
public:
    explicit ProfileCommand(CLI::App& parent)
        : Reporting(parent, "profile", "Count what each line costs in the simulator")
    {
    }

private:
    Result<workflows::ProfileReport> perform() override
    {
        CLDECK_TRY(const auto count, groups());
        CLDECK_TRY(const auto input, openOnDevice());
        return workflows::profileProject({input, count}, supervision());
    }

    void print(const workflows::ProfileReport& report) override
    {
        if (!report.profile)
            return;
        ReportTable table{Message::verbatim("Simulated counts"), {}};
        for (const char* header : {"Simulated counts", "Share", "Operations", "Flops", "Global bytes", "Local bytes",
                                   "Coalescing", "Bank conflicts", "Divergence"})
            table.headers.push_back(Message::verbatim(header));
        for (const auto& [place, counts, share] : report.profile->lines) {
            ReportRow& row = table.rows.emplace_back(ReportRow{
                {{Message::verbatim(fmt::format("{}:{}", fs::path(place.file).filename().string(), place.line))}}});
            for (const auto& [text, number] : costCells(counts, share))
                row.cells.push_back({Message::verbatim(text), number});
        }
        console().print(formatTable(table) + "\n");
        for (const LaunchCost& launch : report.profile->launches)
            console().print(
                joined(describeCoverage(launch.coverage), "\n", describeBound(launch, *report.profile)).render() +
                "\n");
    }
};

} // namespace

void addSimulatorCommands(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<CheckCommand>(app));
    commands.push_back(std::make_unique<ProfileCommand>(app));
}

} // namespace cldeck::cli
