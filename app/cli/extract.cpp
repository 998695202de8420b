// cldeck-cli extract and put-back: extract a launch from a trace, and run the application with the edited kernel.
#include "core/workflows/extract.h"
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "app/cli/trace_text.h"
#include "core/base/leftovers.h"
#include "core/base/outlasted_signal.h"
#include "core/base/strings.h"
#include "core/workflows/project_input.h"
#include "core/workflows/put_back.h"

#include <fmt/format.h>

#include <csignal>
#include <iostream>

namespace cldeck::cli {
namespace {

/// A command that may rerun the application that a trace has recorded.
template <typename Base>
class RerunCommand : public Base {
public:
    RerunCommand(CLI::App& parent, const char* name, const char* description) : Base(parent, name, description)
    {
        this->addEncodingOption(m_encoding);
        this->addToleranceOption();
        this->addForceOption();
    }

protected:
    [[nodiscard]] const std::string& encoding() const { return m_encoding; }

    /// The application's output goes to stderr, since stdout is ours.
    workflows::Recorder recorder(const std::string& target = {})
    {
        return [this, target](workflows::RerunRequest rerun) -> Result<fs::path> {
            this->console().note("Running: " + formatInvocation(rerun.invocation));
            rerun.invocation.outputToErrors = true;
            CLDECK_TRY(const auto connection, this->connections().to(target));
            const auto relay = [](std::string_view text, bool) { std::cerr << text << std::flush; };
            const auto recorded = workflows::recordApplication(
                {rerun.options, rerun.invocation, connection, relay, true}, this->supervision());
            // The application has had our Ctrl+C, so its end says nothing of an edit.
            if (outlastedSignal != 0 || recorded.status == 128 + SIGINT)
                Leftovers::endBy(outlastedSignal != 0 ? outlastedSignal.load() : SIGINT);
            for (const Message& remark : recorded.unusedOverrides)
                this->console().note(remark.render());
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
};

class ExtractCommand : public Reporting<workflows::ExtractReport, RerunCommand<ReplayingCommand>> {
public:
    explicit ExtractCommand(CLI::App& parent)
        : Reporting(parent, "extract", "Lift launches or a build out of a trace, into a project")
    {
        app()
            .add_option("--launch", m_launch, "Counted from 0. A range becomes one pipeline")
            ->type_name("N|N-M|slowest");
        app().add_option("--kernel", m_kernel, "This kernel's slowest launch that changes memory")->type_name("NAME");
        app().add_option("--call", m_call, "The launch or the build of this call")->type_name("N");
        app().add_flag("--all", m_all, "One project for each kernel, in folders of their own");
        app().add_option("--build", m_build, "A build, compile or link instead, counted from 0")->type_name("N");
        app().add_option("-o,--output", m_folder, "A new folder")->required()->type_name("DIR");
        app().add_flag("--record-again", m_recordAgain,
                       "If data or source is missing, run the trace's command once more for it");
    }

private:
    [[nodiscard]] Outputs outputs() const override { return {{{m_folder, OutputPath::Kind::NewFolder}}}; }

    Result<workflows::ExtractReport> perform() override
    {
        using enum ExtractionOptions::Kind;
        if (std::ranges::count(
                std::array{!m_launch.empty(), !m_kernel.empty(), m_call.has_value(), m_all, m_build.has_value()},
                true) != 1)
            return badInput(Message::verbatim("Give one of --launch, --kernel, --call, --all and --build."));
        if (m_all && m_recordAgain)
            return badInput(Message::verbatim(
                "--all cannot record again. Record with --inputs, and with --from-source for sources."));
        CLDECK_TRY(auto options, m_build            ? ExtractionOptions{Build, *m_build}
                                 : m_call           ? ExtractionOptions{Call, *m_call}
                                 : m_launch.empty() ? ExtractionOptions{.kernel = m_kernel}
                                                    : at("--launch", ExtractionOptions::parse(m_launch)));
        CLDECK_TRY(const auto input, replayInput());
        options.encoding = encoding();
        CLDECK_TRY(options.tolerance, tolerance());
        auto report = workflows::extractProject(
            {input, options, m_folder, m_all, m_recordAgain ? recorder() : nullptr, {}, {input.trust}}, supervision());
        if (report.needsConsent)
            adviseTrust(report.verdict);
        if (report.lacksContents && report.extraction)
            report.verdict.error =
                joined(report.verdict.error, " ",
                       Message::verbatim(
                           "Record with --inputs and enough --data-budget, or add --record-again to run this now: %1")
                           .with(formatInvocation(report.extraction->provenance.invocation)));
        return report;
    }

    void print(const workflows::ExtractReport& report) override
    {
        if (!report.extraction || !report.verdict.ok())
            return;
        printExtraction(*report.extraction);
        for (const Extraction& other : report.others)
            printExtraction(other);
        for (const Message& why : report.skipped)
            console().warn(why);
    }

    void printExtraction(const Extraction& extraction)
    {
        const auto& [project, provenance, kernels, remarks, buildStatus, buildOptions, place] = extraction;
        console().noteAll(remarks);
        if (provenance.loadedAsBinary && !m_recordAgain)
            console().note("For its source, add --record-again, which hides its cache from the application.");
        console().print(fmt::format(
            "Wrote {}{}\n", project.string(),
            provenance.launches
                ? fmt::format(": {}, as run on {}", abbreviated(join(kernels, ", "), 200), provenance.device)
                : ""));
    }

    std::string m_launch;
    std::string m_kernel;
    std::optional<std::uint64_t> m_call;
    bool m_all = false;
    std::optional<std::uint64_t> m_build;
    std::string m_folder;
    bool m_recordAgain = false;
};

class PutBackCommand : public Reporting<workflows::PutBackReport, RerunCommand<Command>> {
public:
    explicit PutBackCommand(CLI::App& parent)
        : Reporting(parent, "put-back", "Run the application with an extracted project's edits, and compare")
    {
        app().add_option("FILE", m_file, "The extracted launch.cldeck")->required()->type_name("");
        app()
            .add_option("-o,--output", m_trace, "Run the command in origin.json, and record it here")
            ->type_name("TRACE");
        addTrustOption(m_trust);
        app().add_option("--patch", m_patch, "Write the edits as a unified diff")->type_name("FILE");
        app().add_option("--overrides", m_overrides, "Write the edits as overrides, for apply")->type_name("FILE");
        app().add_option("--target", m_target, "Run the command on this machine")->type_name("NAME");
        app().add_flag("--record-again", m_recordsBoth,
                       "Compare with a new run of the unedited application, and record both with data");
    }

private:
    [[nodiscard]] Outputs outputs() const override
    {
        return {{{m_trace, OutputPath::Kind::Trace}}, {m_patch, m_overrides}};
    }

    [[nodiscard]] std::vector<fs::path> inputs() const override
    {
        const auto input = workflows::openInput({.file = m_file, .encoding = encoding()});
        return input ? workflows::protectedFiles(input->project) : std::vector<fs::path>{m_file};
    }

    Result<workflows::PutBackReport> perform() override
    {
        if (m_trace.empty() && m_patch.empty() && m_overrides.empty())
            return badInput(Message::verbatim("Give -o for the new trace, --patch or --overrides."));
        CLDECK_TRY(const Tolerance given, tolerance());
        CLDECK_TRY(
            const auto input,
            workflows::openInput({.file = m_file, .encoding = encoding(), .tolerance = given, .trust = m_trust}));
        auto report = workflows::putBack({.project = input.project,
                                          .patch = m_patch,
                                          .overrides = m_overrides,
                                          .recorder = m_trace.empty() ? nullptr : recorder(m_target),
                                          .trace = m_trace,
                                          .recordsBoth = m_recordsBoth,
                                          .tolerance = given,
                                          .consent = {m_trust}},
                                         supervision());
        if (report.needsConsent)
            adviseTrust(report.verdict);
        return report;
    }

    void print(const workflows::PutBackReport& report) override
    {
        if (report.patched)
            console().print("Wrote " + m_patch + "\n");
        if (report.wroteOverrides)
            console().print("Wrote " + m_overrides + "\n");
        for (const Message& step : report.account)
            console().print(step.render() + "\n");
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
    std::string m_overrides;
    std::string m_target;
    bool m_recordsBoth = false;
    bool m_trust = false;
};

} // namespace

void addExtractionCommands(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<ExtractCommand>(app));
    commands.push_back(std::make_unique<PutBackCommand>(app));
}

} // namespace cldeck::cli
