// cldeck-cli tune and sweep: a project or an application over a space of candidates, or a project over sizes.
#include "core/workflows/tune.h"
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/trace/performance/report_tables.h"
#include "core/tuning/tuning_export.h"
#include "core/workflows/sweep.h"
#include "core/workflows/tune_trace.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

std::string formatCandidates(const Tuning& tuning)
{
    constexpr std::size_t shown = 15; // The limit for correct candidates, and again for failed ones.
    ReportTable table{Message::verbatim("Candidates"), {}};
    for (const char* header : {"Candidate", "Median", "Repeats", "Status"})
        table.headers.push_back(Message::verbatim(header));
    std::string failures;
    std::size_t failed = 0;
    for (const std::size_t index : rankedCandidates(tuning)) {
        const CandidateResult& result = tuning.results.at(index);
        const std::string label =
            tuning.space->label(tuning.space->candidates[index]) + (index == 0 ? " (baseline)" : "");
        if (!result.isTimed() && ++failed <= shown)
            failures +=
                fmt::format("{}: {}: {}\n", label, describeStanding(tuning, index).render(), result.reason.render());
        if (result.isTimed() && (table.rows.size() < shown || index == 0))
            table.rows.push_back(
                {{{Message::verbatim(label)},
                  {joined(Message::verbatim(result.isScaled ? "≈" : ""), "", formatDuration(result.timing.median)), 0},
                  {Message::verbatim(std::to_string(result.timing.nanoseconds.size())), 0},
                  {describeStanding(tuning, index)}}});
    }
    return formatTable(table) + "\n" + failures + (failures.empty() ? "" : "\n");
}

class TuneCommand : public Reporting<workflows::TuneReport, ProjectCommand> {
public:
    explicit TuneCommand(CLI::App& parent)
        : Reporting(parent, "tune",
                    "Find the fastest sizes, defines and options that are correct, for a project or a trace")
    {
        addKernelOption("Tune this kernel's local size, and count only its time");
        app().add_flag("--count", m_countOnly, "Only say how many candidates there are");
        app()
            .add_option("--budget", m_options.budget, "Start no more candidates after this (default: 60 if guided)")
            ->type_name("SECONDS")
            ->check(CLI::Range(0.0, 1e9).description(""));
        app().add_flag("--exhaustive", m_options.exhaustive, "Try every candidate of a large space too");
        app().add_flag("--restart", m_options.restart, "Forget the saved results");
        app()
            .add_option("--jobs", m_options.jobs, "Workers that build side by side (default: one a core, up to 16)")
            ->type_name("N")
            ->check(CLI::Range(1, 256).description(""));
        app().add_option("--seed", m_options.seed, "Of the guided search and the order of timing")->type_name("N");
        app()
            .add_option("--export", m_exports, "Write the results as .json, _T4.json or .csv, or the winner as .h")
            ->type_name("FILE")
            ->allow_extra_args(false);
        app().add_option("--part", m_part, "Only this share of the space, counted from 0")->type_name("K/N");
        app().add_flag("--apply", m_apply, "Write the winner into the project file");
        app()
            .add_option("-o,--output", m_overrides, "If FILE is a trace: the overrides to write")
            ->type_name("OVERRIDES");
        app().add_flag("--relaxed-math", m_mayRelaxMath, "If FILE is a trace: also try options that change rounding");
        addToleranceOption();
        addForceOption();
    }

    int execute() override
    {
        if (m_overrides.empty() && !trace::isTraceFile(file()))
            return Reporting::execute();
        return report<workflows::TuneTraceReport>([this] { return tuneApplication(); },
                                                  [this](const auto& made) { printApplication(made); });
    }

private:
    [[nodiscard]] Outputs outputs() const override
    {
        Outputs all{.exports = {m_exports.begin(), m_exports.end()}};
        if (!m_overrides.empty())
            all.exports.emplace_back(m_overrides);
        return all;
    }

    Result<workflows::TuneTraceReport> tuneApplication()
    {
        if (m_overrides.empty() || !trace::isTraceFile(file()))
            return badInput(Message::verbatim("An application is tuned with: tune TRACE -o OVERRIDES"));
        for (const char* option : {"--count", "--export", "--part", "--apply", "--options", "--options-from",
                                   "--configuration", "--set", "--string"}) {
            if (app().count(option) > 0)
                return badInput(Message::verbatim("%1 is for a project, and not for a trace.").with(option));
        }
        CLDECK_TRY(auto devices, namesDevice() ? chooseDevices() : std::vector<Device>());
        CLDECK_TRY(auto connection, connections().to(target()));
        CLDECK_TRY(const Tolerance given, tolerance());
        auto made = workflows::tuneTrace({{file(), std::move(devices), std::move(connection), isTrusted()},
                                          m_overrides,
                                          kernel(),
                                          m_options,
                                          given,
                                          m_mayRelaxMath},
                                         supervision());
        if (made.needsConsent)
            made.verdict.error = joined(made.verdict.error, "\n", Message::verbatim("Add --trust to run it."));
        return made;
    }

    void printApplication(const workflows::TuneTraceReport& made)
    {
        if (made.trial)
            console().print(formatTable(made.table()) + "\n" + made.summary().render() + "\n");
        if (!made.overrides.empty())
            console().print("Wrote " + m_overrides + "\n");
    }

    Result<workflows::TuneReport> perform() override
    {
        workflows::TuneRequest request{
            .input = {}, .options = m_options, .countOnly = m_countOnly, .exports = outputs().exports};
        if (const auto numbers = split(m_part, '/'); !m_part.empty()) {
            request.options.part = parseWhole<std::size_t>(numbers.front()).value_or(SIZE_MAX);
            request.options.parts = parseWhole<std::size_t>(numbers.back()).value_or(0);
            if (numbers.size() != 2 || request.options.part >= request.options.parts)
                return badInput(Message::verbatim("--part: Write it as 0/4, counting from 0."));
        }
        if (m_apply)
            request.applyTo = configuration();
        request.onUpdate = [this, first = true](const Tuning& sofar) mutable {
            console().note((std::exchange(first, false) ? describePlan(sofar) : describeProgress(sofar)).render());
        };
        CLDECK_TRY(request.tolerance, tolerance());
        CLDECK_TRY(request.input, openOnDevice());
        noteDevice(request.input.device);
        return workflows::tuneProject(request, supervision());
    }

    void print(const workflows::TuneReport& report) override
    {
        if (report.candidates)
            console().print(fmt::format("Candidates: {}\n", *report.candidates));
        if (const auto& tuning = report.tuning)
            console().print(formatCandidates(*tuning) + (tuning->best ? describeBest(*tuning).render() + "\n" : ""));
    }

    TuneOptions m_options;
    std::vector<std::string> m_exports;
    std::string m_part;
    std::string m_overrides;
    bool m_mayRelaxMath = false;
    bool m_countOnly = false;
    bool m_apply = false;
};

class SweepCommand : public Reporting<workflows::SweepReport, ProjectCommand> {
public:
    explicit SweepCommand(CLI::App& parent)
        : Reporting(parent, "sweep", "Time the launches over the values of a parameter", DeviceCount::Several)
    {
        app()
            .add_option("--over", m_over, "Such as N=256,512,1000, or N=256..4096 for each double")
            ->required()
            ->type_name("PARAMETER=VALUES");
        addKernelOption("Only this kernel's launches");
    }

private:
    Result<workflows::SweepReport> perform() override
    {
        const auto equals = m_over.find('=');
        if (equals == std::string::npos)
            return badInput(Message::verbatim("--over: Write it as PARAMETER=VALUES."));
        Sweep sweep{std::string(trimmed(m_over.substr(0, equals))), {}};
        CLDECK_TRY(sweep.values, at("--over", parseSweepValues(m_over.substr(equals + 1))));
        CLDECK_TRY(const auto input, openOnDevice());
        return workflows::sweepProject(
            {input, sweep, otherDevices(), std::bind_front(&SweepCommand::printPoint, this, sweep.parameter)},
            supervision());
    }

    void printPoint(const std::string& parameter, const SweepPoint& point)
    {
        const std::string title = workflows::titleOf(point, parameter);
        if (!point.run)
            console().print(title + ": " + point.run.error().message.render() + "\n");
        for (std::size_t launch = 0; point.run && launch < point.run->timings.size(); ++launch) {
            const Timing& timing = point.run->timings[launch];
            const Throughput rate = throughputOf(*point.run, launch);
            console().print(fmt::format("{}, {}: {}, {:.3g} items/s, {:.3g} GB/s\n", title, timing.kernel,
                                        formatDuration(timing.median).render(), rate.items, rate.bytes / 1e9));
        }
    }

    std::string m_over;
};

} // namespace

void addTuningCommands(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<TuneCommand>(app));
    commands.push_back(std::make_unique<SweepCommand>(app));
}

} // namespace cldeck::cli
