// cldeck-cli report and convert: a trace's totals, its calls or one of them in full; and exports of those.
#include "app/cli/commands.h"
#include "app/cli/trace_text.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

class TraceCommand : public Command {
public:
    TraceCommand(CLI::App& parent, const char* name, const char* description) : Command(parent, name, description)
    {
        CallFilter& filter = m_input.filter;
        app().add_option("TRACE", m_file, "A .cltrace file, or an FPGA's profile.json")->required()->type_name("");
        for (const auto& [option, time] : {std::pair{"--since", &m_since}, {"--until", &m_until}})
            app()
                .add_option(option, *time, "Limit the period, counted from the start of the recording")
                ->type_name("SECONDS")
                ->check(CLI::Range(0.0, 1e9).description(""));
        app()
            .add_option("--range", m_input.range, "Limit the period to the longest named range of this name")
            ->type_name("NAME")
            ->excludes("--since", "--until");
        app().add_option("--match", filter.text, "Only calls whose text has all these words")->type_name("TEXT");
        app().add_option("--function", m_input.function, "Only calls of this function")->type_name("NAME");
        app().add_option("--thread", m_thread, "Only calls of this thread, counted from 1")->type_name("N");
        app().add_option("--object", m_input.object, "Only calls that touch it, such as buffer#1")->type_name("NAME");
        app().add_flag("--errors", filter.errorsOnly, "Only calls that failed or never returned");
        app().add_flag("--bookmarks", filter.bookmarksOnly, "Only calls with a bookmark");
        app().add_flag("--folded", filter.withFolded, "Also a workbench run's warm-up, restores and guards");
        app().add_flag("--hex", m_hexadecimal, "Show numbers in hexadecimal");
    }

protected:
    [[nodiscard]] std::vector<fs::path> inputs() const override { return {m_file}; }

    [[nodiscard]] Result<workflows::TraceInput> traceInput() const
    {
        workflows::TraceInput input = m_input;
        input.file = m_file;
        input.filter.radix = m_hexadecimal ? Radix::Hexadecimal : Radix::Decimal;
        if (m_thread)
            input.filter.thread = *m_thread - 1;
        if (m_since || m_until) {
            const Period period{static_cast<std::uint64_t>(m_since.value_or(0) * 1e9),
                                static_cast<std::uint64_t>(m_until.value_or(1e9) * 1e9)};
            if (period.length() == 0)
                return badInput(Message::verbatim("--until must be later than --since."));
            input.period = period;
        }
        return input;
    }

private:
    workflows::TraceInput m_input;
    std::string m_file;
    std::optional<double> m_since;
    std::optional<double> m_until;
    std::optional<std::uint32_t> m_thread;
    bool m_hexadecimal = false;
};

class ReportCommand : public Reporting<workflows::AnalyseReport, TraceCommand> {
public:
    explicit ReportCommand(CLI::App& parent)
        : Reporting(parent, "report", "Say where a trace's time went and what is wrong, or list its calls")
    {
        app().add_flag("--hotspots", m_hotspots, "Say where the time went even beyond a million calls");
        app()
            .add_option("--against", m_against, "Compare with this earlier trace, kernel by kernel")
            ->type_name("TRACE");
        app().add_flag("--calls", m_calls, "List the calls, as any filter does");
        app().add_option("--call", m_call, "Show all about this call, counted from 0")->type_name("N");
        addToleranceOption();
        addSarifOption();
        addForceOption();
    }

private:
    Result<workflows::AnalyseReport> perform() override
    {
        CLDECK_TRY(const auto input, traceInput());
        CLDECK_TRY(const Tolerance given, tolerance());
        return workflows::analyseTrace({input, m_hotspots ? UINT64_MAX : 1'000'000, m_calls, m_call, m_against, given},
                                       supervision());
    }

    void print(const workflows::AnalyseReport& report) override
    {
        if (report.hotspots)
            printAnalysis(console(), report);
    }

    std::string m_against;
    std::optional<std::uint64_t> m_call;
    bool m_hotspots = false;
    bool m_calls = false;
};

class ConvertCommand : public Reporting<workflows::ConvertReport, TraceCommand> {
public:
    explicit ConvertCommand(CLI::App& parent) : Reporting(parent, "convert", "Export a trace, or a report on it")
    {
        app().add_option("--to", m_format, "The format")->required()->check(CLI::IsMember({"perfetto", "csv", "html"}));
        app().add_option("-o,--output", m_output, "The file to write")->required()->type_name("OUT");
        addForceOption();
    }

private:
    [[nodiscard]] Outputs outputs() const override { return {.exports = {m_output}}; }

    Result<workflows::ConvertReport> perform() override
    {
        const auto format = m_format == "csv"    ? ExportFormat::Csv
                            : m_format == "html" ? ExportFormat::Html
                                                 : ExportFormat::Perfetto;
        CLDECK_TRY(const auto input, traceInput());
        return workflows::convertTrace({input, format, m_output}, supervision());
    }

    void print(const workflows::ConvertReport& report) override
    {
        const bool hasCalls = report.hotspots && report.hotspots->trace;
        if (hasCalls)
            console().noteAll(report.hotspots->remarks);
        if (report.rows)
            console().print(fmt::format("Wrote {} {} to {}\n", *report.rows, hasCalls ? "calls" : "rows", m_output));
    }

    std::string m_format;
    std::string m_output;
};

} // namespace

void addTraceCommands(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<ReportCommand>(app));
    commands.push_back(std::make_unique<ConvertCommand>(app));
}

} // namespace cldeck::cli
