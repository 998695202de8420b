// cldeck-cli run: builds, runs, checks and times a project, or a bare source with guessed arguments.
#include "core/workflows/run.h"
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "core/base/strings.h"
#include "core/base/units.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

class RunCommand : public Reporting<workflows::RunReport, ProjectCommand> {
public:
    explicit RunCommand(CLI::App& parent)
        : Reporting(parent, "run", "Run a project, or a bare source with generated arguments")
    {
        app()
            .add_option("--repeat", m_repeats,
                        "Timed repeats (default: until the median is stable, for at most a quarter of a second)")
            ->type_name("N")
            ->check(CLI::Range(1, 1'000'000).description(""));
        app()
            .add_option("--save", m_saves, "Write a variable's final contents to .npy, .csv, .png or .bin")
            ->type_name("VARIABLE=FILE")
            ->allow_extra_args(false);
        app()
            .add_option("--until", m_until, "Stop after this step, counted from 1, and check nothing")
            ->type_name("STEP")
            ->check(CLI::Range(1, 1'000'000).description(""));
        app()
            .add_option("--baseline", m_baseline, "Fail if a launch is slower than in this output of run --json")
            ->type_name("FILE");
        app()
            .add_option("--max-slowdown", m_maxSlowdown, "What --baseline lets pass (default: 5)")
            ->type_name("PERCENT")
            ->check(CLI::Range(0.0, 1e9).description(""));
        app().add_option("--trace", m_trace, "Record the OpenCL calls of this run")->type_name("TRACE");
        addDataOptions(app(), m_recording);
        addKernelOption("Run only this kernel");
        addToleranceOption();
        addJunitOption();
        addForceOption();
    }

private:
    [[nodiscard]] Outputs outputs() const override
    {
        Outputs written{{{m_trace, OutputPath::Kind::Trace}}};
        for (const std::string& save : m_saves) {
            if (const auto equals = save.find('='); equals != std::string::npos)
                written.paths.push_back({save.substr(equals + 1)});
        }
        return written;
    }

    [[nodiscard]] std::vector<fs::path> inputs() const override
    {
        std::vector<fs::path> files = ProjectCommand::inputs();
        files.emplace_back(m_baseline);
        return files;
    }

    Result<workflows::RunReport> perform() override
    {
        workflows::RunRequest request{.input = {},
                                      .repeats = m_repeats,
                                      .baseline = m_baseline,
                                      .maxSlowdown = m_maxSlowdown / 100,
                                      .onChecked = std::bind_front(&RunCommand::printChecks, this)};
        for (const std::string& save : m_saves) {
            const auto equals = save.find('=');
            if (equals == std::string::npos)
                return badInput(Message::verbatim("--save %1: Write it as VARIABLE=FILE.").with(save));
            request.saves.push_back({save.substr(0, equals), save.substr(equals + 1)});
        }
        if (m_until)
            request.lastStep = *m_until - 1;
        m_recording.trace = m_trace;
        if (!m_trace.empty())
            request.recording = m_recording;
        CLDECK_TRY(request.input, openOnDevice());
        noteDevice(request.input.device);
        Supervision printing = supervision();
        printing.onPrinted = std::bind_front(&Console::print, &console());
        return workflows::runProject(request, printing);
    }

    void printChecks(const workflows::RunReport& report)
    {
        if (!report.output.empty() && !report.output.ends_with('\n'))
            console().print("\n");
        if (!report.result->driverOutput.empty())
            console().note(trimmed(report.result->driverOutput));
        for (const Check& check : report.result->checks)
            console().print(describeCheck(check).render() + "\n");
    }

    void print(const workflows::RunReport& report) override
    {
        for (std::size_t index = 0; report.measured && index < report.result->timings.size(); ++index) {
            const Timing& timing = report.result->timings[index];
            const LaunchPlan& launch = report.result->plan.launches[index];
            console().print(fmt::format("{}: {} (median of {}, {} clock), global {}, local {}\n", timing.kernel,
                                        formatDuration(timing.median).render(), timing.nanoseconds.size(),
                                        clockName(timing.clock), fmt::join(launch.global, "x"),
                                        launch.local.empty() ? "auto" : fmt::to_string(fmt::join(launch.local, "x"))));
        }
        for (const RunRemark& remark : report.remarks)
            console().warn(remark.title);
        for (std::size_t index = 0; index < report.baseline.size(); ++index)
            console().print(report.describeChange(index).render() + "\n");
    }

    std::optional<std::uint64_t> m_repeats;
    std::vector<std::string> m_saves;
    std::optional<std::size_t> m_until;
    std::string m_baseline;
    double m_maxSlowdown = 5; // Percent.
    std::string m_trace;
    RecordOptions m_recording;
};

} // namespace

void addRunCommand(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<RunCommand>(app));
}

} // namespace cldeck::cli
