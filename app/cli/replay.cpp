// cldeck-cli replay, blame and trim: what is done with a trace that comes from another machine, or goes to one.
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "core/base/units.h"
#include "core/trace/performance/report_tables.h"
#include "core/workflows/blame.h"
#include "core/workflows/trim.h"

namespace cldeck::cli {
namespace {

ReportCell timeCell(std::uint64_t nanoseconds)
{
    return {nanoseconds != 0 ? formatDuration(nanoseconds) : Message(), 0};
}

std::string formatReplay(const ReplayResult& result, bool listsAll)
{
    const Message reference = Message::verbatim("A");
    const Message other = Message::verbatim("B");
    std::string text = fmt::format("A: {}\nB: {}\n", result.sides[0].render(), result.sides[1].render());
    ReportTable kernels{
        Message::verbatim("Kernels"),
        {Message::verbatim("Kernel"), Message::verbatim("Count"), reference, other, Message::verbatim("Result")}};
    for (const auto& [name, kernel] : result.kernels)
        kernels.rows.push_back({{{Message::verbatim(name)},
                                 {Message::verbatim(std::to_string(kernel.launches)), 0},
                                 timeCell(kernel.nanoseconds[0]),
                                 timeCell(kernel.nanoseconds[1]),
                                 {nameOf(kernel.worst).label}}});
    text += formatTable(kernels) + (result.rows.empty() ? "" : "\n");
    constexpr std::size_t rowLimit = 10;
    for (const ReplayRow& row :
         std::span(result.rows).first(listsAll ? result.rows.size() : std::min(result.rows.size(), rowLimit)))
        text += fmt::format("{}call {}, {}: {}\n", row.launch ? fmt::format("launch {}, ", *row.launch) : "", row.call,
                            row.name, joined(nameOf(row.outcome).label, ". ", row.note).render());
    if (!listsAll && result.rows.size() > rowLimit)
        text += "For the others, add --list.\n";
    return text + "\n" +
           joined(result.firstNan.value_or(ReplayPlace()).explanation, "\n", result.explanation()).render() + "\n";
}

class ReplayCommand : public Reporting<workflows::ReplayReport, ReplayingCommand> {
public:
    explicit ReplayCommand(CLI::App& parent)
        : Reporting(parent, "replay", "Run a trace on a device, or on two, and name the first launch that differs",
                    DeviceCount::Several)
    {
        addToleranceOption();
        app().add_flag("--list", m_listsAll, "List every launch, and not only those that do not match");
        app().add_flag("--find-nan", m_findsNan, "Look for a NaN after every launch, also where nothing is compared");
    }

private:
    Result<workflows::ReplayReport> perform() override
    {
        CLDECK_TRY(const Tolerance given, tolerance());
        CLDECK_TRY(const auto input, replayInput());
        return workflows::replayTrace({input, given, m_listsAll, {}, m_findsNan}, supervision());
    }

    void print(const workflows::ReplayReport& report) override
    {
        console().noteAll(report.remarks);
        if (report.result)
            console().print(formatReplay(*report.result, m_listsAll));
    }

    bool m_listsAll = false;
    bool m_findsNan = false;
};

class BlameCommand : public Reporting<workflows::BlameReport, ReplayingCommand> {
public:
    explicit BlameCommand(CLI::App& parent)
        : Reporting(parent, "blame", "Find the launch or the transfer that last changed an element", DeviceCount::One)
    {
        app().add_option("--call", m_call, "Search back from the end of this call")->required()->type_name("N");
        app()
            .add_option("--memory", m_memory, "An argument of that launch, or an object such as buffer#3")
            ->required()
            ->type_name("NAME");
        app().add_option("--index", m_index, "The element, counted from 0")->required()->type_name("N");
    }

private:
    Result<workflows::BlameReport> perform() override
    {
        CLDECK_TRY(const auto input, replayInput());
        return workflows::blameElement({input, m_call, m_memory, m_index}, supervision());
    }

    void print(const workflows::BlameReport& report) override
    {
        if (report.blame)
            console().print(report.blame->explanation.render() + "\n");
    }

    trace::CallIndex m_call = 0;
    std::string m_memory;
    std::uint64_t m_index = 0;
};

class TrimCommand : public Reporting<workflows::TrimReport> {
public:
    explicit TrimCommand(CLI::App& parent)
        : Reporting(parent, "trim", "Make a trace small enough to send, and say what it gives away")
    {
        app().add_option("TRACE", m_trace, "A .cltrace file")->required()->type_name("");
        app().add_option("-o,--output", m_output, "The trace to write")->required()->type_name("OUT");
        app()
            .add_flag("--no-data", m_noData, "Leave out all contents of memory")
            ->excludes(app().add_flag("--inputs", m_onlyInputs, "Keep only the contents that a replay needs"));
        for (const auto& [option, time] : {std::pair{"--since", &m_since}, {"--until", &m_until}})
            app()
                .add_option(option, *time, "Limit the period, counted from the start of the recording")
                ->type_name("SECONDS")
                ->check(CLI::Range(0.0, 1e9).description(""));
        addForceOption();
    }

private:
    [[nodiscard]] Outputs outputs() const override { return {{{m_output, OutputPath::Kind::Trace}}}; }
    [[nodiscard]] std::vector<fs::path> inputs() const override { return {m_trace}; }

    Result<workflows::TrimReport> perform() override
    {
        using enum TrimOptions::Contents;
        if (m_until <= m_since)
            return badInput(Message::verbatim("--until must be later than --since."));
        return workflows::trimTrace(
            {m_trace,
             m_output,
             {m_noData       ? None
              : m_onlyInputs ? Inputs
                             : All,
              static_cast<std::uint64_t>(m_since * 1e9), static_cast<std::uint64_t>(m_until * 1e9)}},
            supervision());
    }

    void print(const workflows::TrimReport& report) override
    {
        if (report.trimmed)
            console().print(workflows::describeTrimmed(*report.trimmed, m_output).render() + "\n");
    }

    std::string m_trace;
    std::string m_output;
    bool m_noData = false;
    bool m_onlyInputs = false;
    double m_since = 0;
    double m_until = 1e9;
};

} // namespace

void addReplayCommands(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<ReplayCommand>(app));
    commands.push_back(std::make_unique<BlameCommand>(app));
    commands.push_back(std::make_unique<TrimCommand>(app));
}

} // namespace cldeck::cli
