// cldeck-cli compare and explain: one project on several devices, or on one device in several ways.
#include "core/workflows/compare.h"
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "core/base/units.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

class TrialsCommand : public Reporting<workflows::TrialsReport, ProjectCommand> {
public:
    using Workflow = decltype(&workflows::compareDevices);

    TrialsCommand(CLI::App& parent, const char* name, const char* description, DeviceCount count, Workflow workflow)
        : Reporting(parent, name, description, count), m_workflow(workflow)
    {
        addKernelOption("Run only this kernel");
        addToleranceOption();
    }

private:
    Result<workflows::TrialsReport> perform() override
    {
        CLDECK_TRY(const auto input, openOnDevice());
        CLDECK_TRY(const Tolerance given, tolerance());
        auto report = m_workflow({input, otherDevices(), given, std::bind_front(&TrialsCommand::printLatest, this)},
                                 supervision());
        if (report.acrossDevices && otherDevices().empty())
            report.verdict.error = joined(report.verdict.error, " ", Message::verbatim("Give --device for each."));
        return report;
    }

    void printLatest(const workflows::TrialsReport& report)
    {
        if (report.trials.empty()) {
            console().note("Floats match within " + describeTolerance(givenOrDefault(report.tolerance)).render() +
                           (report.tolerance == Tolerance() ? ", or within a tolerance of their own." : "."));
            return;
        }
        const Trial& trial = report.trials.back();
        console().print(fmt::format("{}: {}\n", trial.title.render(),
                                    trial.isReference ? "the reference"
                                                      : describeTrial(trial, report.preparation.project).render()));
        if (!trial.run)
            return;
        for (const Timing& timing : report.acrossDevices ? trial.run->timings : std::vector<Timing>())
            console().print(fmt::format("  {}: {} ({} clock)\n", timing.kernel, formatDuration(timing.median).render(),
                                        clockName(timing.clock)));
        for (const Check& check : trial.run->checks)
            console().print("  " + describeCheck(check).render() + "\n");
    }

    Workflow m_workflow;
};

} // namespace

void addCompareCommands(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<TrialsCommand>(app, "compare", "Compare results and times across devices",
                                                       DeviceCount::AllOrSome, workflows::compareDevices));
    commands.push_back(std::make_unique<TrialsCommand>(app, "explain",
                                                       "Rerun in several ways, and say which changes the result",
                                                       DeviceCount::One, workflows::explainResult));
}

} // namespace cldeck::cli
