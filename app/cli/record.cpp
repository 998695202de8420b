// cldeck-cli record, sanitize and apply: run an application under the recorder, with checks, or with overrides.
#include "core/workflows/record.h"
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "app/cli/trace_text.h"
#include "core/base/strings.h"
#include "core/trace/performance/ranks.h"

#include <iostream>

namespace cldeck::cli {
namespace {

Result<Overrides> openOverrides(const fs::path& file, bool trust)
{
    bool needsConsent = false; // The error says so.
    return workflows::openOverrides(file, trust, needsConsent);
}

/// Prints no report, and passes on the application's exit status.
class ApplicationCommand : public Command {
public:
    using Command::Command;

    int execute() override
    {
        auto report = workflows::makeReport<workflows::RecordReport>([this](workflows::RecordReport& made) -> Result<> {
            CLDECK_CHECK(checkOutputs());
            CLDECK_TRY(workflows::RecordRequest request, makeRequest());
            request.options.layerOnly = m_layerOnly;
            request.invocation = {m_command};
            request.onOutput = [](std::string_view text, bool isError) {
                (isError ? std::cerr : std::cout) << text << std::flush;
            };
            request.passesSignals = true;
            made = workflows::recordApplication(request, supervision());
            return {};
        });
        // A run that went well adds nothing to the application's own output.
        for (const auto* remarks : {&report.remarks, &report.unusedOverrides}) {
            for (const Message& remark : *remarks)
                console().note("cldeck-cli: " + remark.render());
        }
        if (report.checks)
            console().note(std::string(trimmed(formatChecks(*report.checks))));
        writeForCi(report, report.verdict);
        console().finish(report.verdict);
        return report.verdict.ok() || report.status != 0 ? report.status : StartFailure().status;
    }

protected:
    virtual Result<workflows::RecordRequest> makeRequest() = 0;

    void addCommand(std::vector<std::string> verbatim)
    {
        app().add_flag("--layer-only", m_layerOnly, "Load as an OpenCL layer only, without LD_AUDIT");
        app().add_option("COMMAND", m_command, "The application and its arguments, after --")->type_name("");
        app().footer("The application's streams and exit status pass through; a signal gives 128 and its number.\n"
                     "125 is a failure of cldeck, 126 a command that cannot start, and 127 a missing one.");
        app().callback([this, verbatim = std::move(verbatim)] {
            m_command.insert(m_command.end(), verbatim.begin(), verbatim.end());
            if (m_command.empty())
                throw CLI::RequiredError("COMMAND");
        });
    }

private:
    std::vector<std::string> m_command;
    bool m_layerOnly = false;
};

class RecordCommand : public ApplicationCommand {
public:
    RecordCommand(CLI::App& parent, std::vector<std::string> verbatim, bool checks)
        : ApplicationCommand(
              parent, checks ? "sanitize" : "record",
              checks ? "Record an application, and check every launch on the device; a finding gives exit status 1"
                     : "Record an application's OpenCL calls")
    {
        m_options.checks = checks;
        if (checks)
            addSarifOption();
        app().add_option("--relay", m_options.relay)->group(""); // For a recording that another machine has started.
        app().add_option("-o,--output", m_trace, "The trace to write")->required()->type_name("TRACE");
        app().add_flag("--inputs", m_options.inputs,
                       "Also record what the host gave the device and read back: enough to replay");
        addDataOptions(app(), m_options);
        app()
            .add_option("--data-kernel", m_options.dataKernels,
                        "Record the inputs, and data for this kernel's launches alone")
            ->type_name("NAME")
            ->allow_extra_args(false);
        app().add_flag("--from-source", m_options.fromSource,
                       "Hide the application's cache of binaries, so that it builds from source");
        app().add_flag_function(
            "--argument-info,!--no-argument-info", [this](std::int64_t given) { m_options.argumentInfo = given > 0; },
            "Ask the driver for the parameters of kernels, and not libclang. It compiles them again");
        addForceOption();
        app().add_flag("--stacks", m_options.stacks, "Also record the host's call stack at each call");
        app()
            .add_option("--resume-after", m_options.pause, "Start paused: earlier calls count in no total")
            ->type_name("SECONDS")
            ->check(CLI::Range(0.0, 1e6).description(""));
        app().add_option("--target", m_target, "Run it on this machine, and fetch the trace")->type_name("NAME");
        app().add_option("--overrides", m_overrides, "Run it with these overrides")->type_name("FILE");
        addTrustOption(m_trust);
        addCommand(std::move(verbatim));
        app().positionals_at_end();
    }

private:
    Result<workflows::RecordRequest> makeRequest() override
    {
        CLDECK_TRY(const auto connection, connections().to(m_target));
        m_options.trace = traceFile();
        m_options.checks = m_options.checks || !m_options.relay.empty();
        m_options.data = m_options.data || !m_options.dataKernels.empty();
        if (!m_overrides.empty()) {
            CLDECK_TRY(m_options.overrides, openOverrides(m_overrides, m_trust));
        }
        return workflows::RecordRequest{m_options, {}, connection};
    }

    [[nodiscard]] fs::path traceFile() const
    {
        return m_target.empty() || m_target == "local" ? traceOfThisRank(m_trace) : fs::path(m_trace);
    }

    [[nodiscard]] Outputs outputs() const override { return {{{traceFile(), OutputPath::Kind::Trace}}}; }

    std::string m_trace;
    RecordOptions m_options;
    std::string m_target;
    std::string m_overrides;
    bool m_trust = false;
};

class ApplyCommand : public ApplicationCommand {
public:
    ApplyCommand(CLI::App& parent, std::vector<std::string> verbatim)
        : ApplicationCommand(parent, "apply", "Run an application with overrides, and record nothing")
    {
        app().add_option("OVERRIDES", m_file, "The file that tune or put-back has written")->required()->type_name("");
        app().add_flag("--watch", m_watches, "Follow changes of the file while the application runs");
        addTrustOption(m_trust);
        addCommand(std::move(verbatim));
    }

private:
    Result<workflows::RecordRequest> makeRequest() override
    {
        workflows::RecordRequest request;
        CLDECK_TRY(request.options.overrides, openOverrides(m_file, m_trust));
        request.options.watchedOverrides = m_watches ? m_file : "";
        return request;
    }

    std::string m_file;
    bool m_watches = false;
    bool m_trust = false;
};

} // namespace

void addRecordCommands(CLI::App& app, Commands& commands, std::vector<std::string> verbatim)
{
    for (const bool checks : {false, true})
        commands.push_back(std::make_unique<RecordCommand>(app, verbatim, checks));
    commands.push_back(std::make_unique<ApplyCommand>(app, std::move(verbatim)));
}

} // namespace cldeck::cli
