// cldeck-cli probe: each work-item's value of an expression, on one real device or several.
#include "core/workflows/probe.h"
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "core/base/strings.h"
#include "core/kernel_debug/geometry.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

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
        const auto colon = m_place.rfind(':');
        const Location line{m_place.substr(0, colon != std::string::npos ? colon : 0),
                            parseWhole<int>(std::string_view(m_place).substr(colon + 1)).value_or(0)};
        if (line.line < 1)
            return badInput(Message::verbatim("--at: Write it as LINE or FILE:LINE."));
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

void addProbeCommand(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<ProbeCommand>(app));
}

} // namespace cldeck::cli
