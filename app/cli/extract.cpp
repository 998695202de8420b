// cldeck-cli extract and put-back: extract a launch from a trace, and run the application with the edited kernel.
#include "core/workflows/extract.h"
#include "app/cli/commands.h"
#include "app/cli/trace_text.h"
#include "core/base/strings.h"
#include "core/workflows/project_input.h"
#include "core/workflows/put_back.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

/// A command that may rerun the application that a trace has recorded.
class RerunCommand : public Command {
public:
    RerunCommand(CLI::App& parent, const char* name, const char* description) : Command(parent, name, description)
    {
        addEncodingOption(m_encoding);
        addTrustOption(m_trust);
        addToleranceOption();
        addForceOption();
    }

protected:
    [[nodiscard]] const std::string& encoding() const { return m_encoding; }
    [[nodiscard]] bool isTrusted() const { return m_trust; }

    /// The application's output goes to stderr, since stdout is ours.
    workflows::Recorder recorder()
    {
        return [this](workflows::RerunRequest rerun) -> Result<fs::path> {
            console().note("Running: " + formatInvocation(rerun.invocation));
            rerun.invocation.outputToErrors = true;
            const auto recorded = workflows::recordApplication(
                {.options = rerun.options, .invocation = rerun.invocation, .passesSignals = true}, supervision());
            const auto failure = recorded.verdict.failure();
            return failure ? fail(*failure) : Result<fs::path>(rerun.options.trace);
        };
    }

    static void adviseTrust(workflows::Verdict& verdict)
    {
        verdict.error = joined(verdict.error, "\n", Message::verbatim("Add --trust to run it."));
    }

private:
    std::string m_encoding;
    bool m_trust = false;
};

class ExtractCommand : public Reporting<workflows::ExtractReport, RerunCommand> {
public:
    explicit ExtractCommand(CLI::App& parent)
        : Reporting(parent, "extract", "Lift launches or a build out of a trace, into a project")
    {
        app().add_option("TRACE", m_trace, "A .cltrace file")->required()->type_name("");
        app()
            .add_option("--launch", m_launch, "Counted from 0. A range becomes one pipeline")
            ->type_name("N|N-M|slowest");
        app().add_option("--build", m_build, "A build, compile or link instead, counted from 0")->type_name("N");
        app().add_option("-o,--output", m_folder, "A new folder")->required()->type_name("DIR");
        app().add_flag("--record-again", m_recordAgain,
                       "If data or source is missing, run the trace's command once more for it");
    }

private:
    [[nodiscard]] Outputs outputs() const override { return {{{m_folder, OutputPath::Kind::NewFolder}}}; }
    [[nodiscard]] std::vector<fs::path> inputs() const override { return {m_trace}; }

    Result<workflows::ExtractReport> perform() override
    {
        if (m_launch.empty() == !m_build)
            return badInput(Message::verbatim("Give either --launch or --build."));
        CLDECK_TRY(auto options, m_build ? ExtractionOptions{ExtractionOptions::Kind::Build, *m_build}
                                         : at("--launch", ExtractionOptions::parse(m_launch)));
        options.encoding = encoding();
        CLDECK_TRY(options.tolerance, tolerance());
        auto report = workflows::extractProject({.trace = m_trace,
                                                 .options = options,
                                                 .folder = m_folder,
                                                 .recordAgain = m_recordAgain ? recorder() : nullptr,
                                                 .consent = {isTrusted()},
                                                 .trustsOptions = isTrusted()},
                                                supervision());
        if (report.needsConsent)
            adviseTrust(report.verdict);
        if (report.lacksContents && report.extraction)
            report.verdict.error =
                joined(report.verdict.error, " ",
                       Message::verbatim(
                           "Record with --data and enough --data-budget, or add --record-again to run this now: %1")
                           .with(formatInvocation(report.extraction->provenance.invocation)));
        return report;
    }

    void print(const workflows::ExtractReport& report) override
    {
        if (!report.extraction || !report.verdict.ok())
            return;
        const auto& [project, provenance, kernels, remarks] = *report.extraction;
        console().noteAll(remarks);
        if (provenance.loadedAsBinary && !m_recordAgain)
            console().note("For its source, add --record-again, which turns the caches of PyOpenCL and OpenCV off.");
        console().print(fmt::format(
            "Wrote {}{}\n", project.string(),
            provenance.launches
                ? fmt::format(": {}, as run on {}", abbreviated(join(kernels, ", "), 200), provenance.device)
                : ""));
    }

    std::string m_trace;
    std::string m_launch;
    std::optional<std::uint64_t> m_build;
    std::string m_folder;
    bool m_recordAgain = false;
};

class PutBackCommand : public Reporting<workflows::PutBackReport, RerunCommand> {
public:
    explicit PutBackCommand(CLI::App& parent)
        : Reporting(parent, "put-back", "Run the application with an extracted project's edits, and compare")
    {
        app().add_option("FILE", m_file, "The extracted launch.cldeck")->required()->type_name("");
        app()
            .add_option("-o,--output", m_trace, "Run the command in origin.json, and record it here")
            ->type_name("TRACE");
        app().add_option("--patch", m_patch, "Write the edits as a unified diff")->type_name("FILE");
        app().add_flag("--record-again", m_recordsBoth,
                       "Compare with a new run of the unedited application, and record both with data");
    }

private:
    [[nodiscard]] Outputs outputs() const override { return {{{m_trace, OutputPath::Kind::Trace}}, {m_patch}}; }

    [[nodiscard]] std::vector<fs::path> inputs() const override
    {
        const auto input = workflows::openInput({.file = m_file, .encoding = encoding()});
        return input ? workflows::protectedFiles(input->project) : std::vector<fs::path>{m_file};
    }

    Result<workflows::PutBackReport> perform() override
    {
        if (m_trace.empty() && m_patch.empty())
            return badInput(Message::verbatim("Give -o for the new trace, or --patch, or both."));
        CLDECK_TRY(const Tolerance given, tolerance());
        CLDECK_TRY(
            const auto input,
            workflows::openInput({.file = m_file, .encoding = encoding(), .tolerance = given, .trust = isTrusted()}));
        auto report = workflows::putBack({.project = input.project,
                                          .patch = m_patch,
                                          .recorder = m_trace.empty() ? nullptr : recorder(),
                                          .trace = m_trace,
                                          .recordsBoth = m_recordsBoth,
                                          .tolerance = given,
                                          .consent = {isTrusted()}},
                                         supervision());
        if (report.needsConsent)
            adviseTrust(report.verdict);
        return report;
    }

    void print(const workflows::PutBackReport& report) override
    {
        if (report.patched)
            console().print("Wrote " + m_patch + "\n");
        if (!report.comparison)
            return;
        const TraceAgreement& results = report.comparison->results;
        console().print(formatChanges(*report.comparison) +
                        (isMatch(results.agreement) ? formatAgreement(results) : ""));
        for (const Message& remark : report.remarks) {
            if (remark != report.verdict.error)
                console().note(remark.render());
        }
        if (results.needsRecordingWithData && !m_recordsBoth)
            console().note("To verify it, add --record-again, which also runs the application without the edit.");
    }

    std::string m_file;
    std::string m_trace;
    std::string m_patch;
    bool m_recordsBoth = false;
};

} // namespace

void addExtractionCommands(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<ExtractCommand>(app));
    commands.push_back(std::make_unique<PutBackCommand>(app));
}

} // namespace cldeck::cli
