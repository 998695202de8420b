// cldeck-cli debug, which steps through one work-item, and probe, which shows one value of all of them.
#include "core/workflows/debug.h"
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "core/base/strings.h"
#include "core/kernel_debug/geometry.h"
#include "core/workflows/probe.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

Result<Location> parseLine(const std::string& text)
{
    const auto colon = text.rfind(':');
    Location line{text.substr(0, colon != std::string::npos ? colon : 0),
                  parseWhole<int>(std::string_view(text).substr(colon + 1)).value_or(0)};
    if (line.line < 1)
        return badInput(Message::verbatim("--at: Write it as LINE or FILE:LINE."));
    return line;
}

class DebugCommand : public Reporting<workflows::DebugReport, ProjectCommand> {
public:
    explicit DebugCommand(CLI::App& parent)
        : Reporting(parent, "debug", "Step through a work-item, or find where it differs on a second device",
                    DeviceCount::Several)
    {
        addKernelOption("The kernel to debug");
        CLI::Option* place = app().add_option("--at", m_places, "A breakpoint")->type_name("[FILE:]LINE");
        app()
            .add_option("--if", m_condition, "Stop any work-item for which this holds there")
            ->type_name("TEXT")
            ->needs(place);
        app()
            .add_option("--item", m_start.item, "The work-item's global id, such as 3,4 (default: the first)")
            ->type_name("ID");
        app()
            .add_option("--launch", m_start.launch, "Counted from 0 (default: the first that leads to a breakpoint)")
            ->type_name("N");
        app()
            .add_option("--engine", m_engine, "By default the simulator, where it can do what is asked")
            ->check(CLI::IsMember({"device", "simulator"}));
        app().add_option("--watch", m_watches, "An expression to show at each stop")->type_name("TEXT");
        app()
            .add_option("--then", m_moves,
                        "continue, over, into or out; one of those after back-; item=ID; or assignment=EXPRESSION")
            ->type_name("MOVE");
        for (const char* name : {"--at", "--watch", "--then"})
            app().get_option(name)->allow_extra_args(false);
    }

private:
    Result<workflows::DebugReport> perform() override
    {
        for (const std::string& text : m_places) {
            CLDECK_TRY(Location line, parseLine(text));
            m_start.breakpoints.push_back({std::move(line), m_condition});
        }
        if (!m_engine.empty())
            m_start.engine = m_engine == "device" ? Engine::Device : Engine::Simulator;
        CLDECK_TRY(const auto input, openOnDevice());
        if (otherDevices().size() > 1 || (!otherDevices().empty() && m_start.engine == Engine::Simulator))
            return badInput(Message::verbatim("--device: The debugger compares two devices, with the device engine."));
        if (!otherDevices().empty())
            m_start.where = workflows::AtDifference{otherDevices().front()};
        return workflows::debugProject({input, m_start, m_moves, m_watches}, supervision());
    }

    void print(const workflows::DebugReport& report) override
    {
        Message caveats;
        for (const auto& [state, values] : report.stops) {
            console().print(state.news.render() + "\n");
            if (!state.caveats.empty() && std::exchange(caveats, state.caveats).render() != state.caveats.render())
                console().print(state.caveats.render() + "\n");
            for (const sim::Shown& value : m_watches.empty() ? values.locals : values.expressions)
                console().print(fmt::format("  {} = {}\n", value.name, value.text.render()));
        }
    }

    workflows::DebugStart m_start;
    std::vector<std::string> m_places;
    std::string m_condition;
    std::string m_engine;
    std::vector<std::string> m_watches;
    std::vector<std::string> m_moves;
};

class ProbeCommand : public Reporting<workflows::ProbeReport, ProjectCommand> {
public:
    explicit ProbeCommand(CLI::App& parent)
        : Reporting(parent, "probe", "Show each work-item's value of an expression, on real devices",
                    DeviceCount::Several)
    {
        app()
            .add_option("--at", m_place, "The value is taken before this line runs")
            ->required()
            ->type_name("[FILE:]LINE");
        app()
            .add_option("--expression", m_expression, "In OpenCL C: a number or a vector")
            ->required()
            ->type_name("TEXT");
        app()
            .add_option("--visit", m_visit, "Which time that a work-item comes there, from 1 (default: the last)")
            ->type_name("N");
        app()
            .add_option("--launch", m_launch, "Counted from 0 (default: the first that leads to the line)")
            ->type_name("N");
        app()
            .add_option("-o,--output", m_output, "Write the first device's values to .npy, .csv or .bin")
            ->type_name("FILE");
        addForceOption();
    }

private:
    [[nodiscard]] Outputs outputs() const override { return {{{m_output}}}; }

    Result<workflows::ProbeReport> perform() override
    {
        CLDECK_TRY(const Location line, parseLine(m_place));
        CLDECK_TRY(const auto input, openOnDevice());
        return workflows::probeProject({input, {line, m_expression, m_visit}, m_launch, otherDevices(), m_output},
                                       supervision());
    }

    void print(const workflows::ProbeReport& report) override
    {
        for (const ProbeResult& result : *report.results) {
            console().print(describeProbe(result).render() + "\n");
            for (const workflows::ProbedValue& probed : workflows::firstValuesOf(result, 16))
                console().print(fmt::format("  {}: {}\n", formatItem(probed.item), probed.value));
            if (&result != &report.results->front())
                console().print(describeDifference(report.results->front(), result).render() + "\n");
        }
    }

    std::string m_place;
    std::string m_expression;
    std::uint32_t m_visit = 0;
    std::optional<std::size_t> m_launch;
    std::string m_output;
};

} // namespace

void addDebugCommands(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<DebugCommand>(app));
    commands.push_back(std::make_unique<ProbeCommand>(app));
}

} // namespace cldeck::cli
