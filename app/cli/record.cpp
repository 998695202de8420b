// cldeck-cli record: runs an application under the recorder.
#include "core/workflows/record.h"
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "core/trace/performance/ranks.h"

#include <iostream>

namespace cldeck::cli {
namespace {

/// Prints no report, and passes on the application's exit status.
class RecordCommand : public Command {
public:
    RecordCommand(CLI::App& parent, std::vector<std::string> verbatim)
        : Command(parent, "record", "Record an application's OpenCL calls")
    {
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
        app().add_flag("--layer-only", m_options.layerOnly, "Load as an OpenCL layer only, without LD_AUDIT");
        app().add_option("COMMAND", m_command, "The application and its arguments, after --")->type_name("");
        app().positionals_at_end();
        app().footer("The application's streams and exit status pass through; a signal gives 128 and its number.\n"
                     "125 is a failure of the recording, 126 a command that cannot start, and 127 a missing one.");
        app().callback([this, verbatim = std::move(verbatim)] {
            m_command.insert(m_command.end(), verbatim.begin(), verbatim.end());
            if (m_command.empty())
                throw CLI::RequiredError("COMMAND");
        });
    }

    int execute() override
    {
        const auto report =
            workflows::makeReport<workflows::RecordReport>([this](workflows::RecordReport& made) -> Result<> {
                CLDECK_CHECK(checkOutputs());
                CLDECK_TRY(const auto connection, connections().to(m_target));
                m_options.trace = traceFile();
                m_options.data = m_options.data || !m_options.dataKernels.empty();
                const auto relay = [](std::string_view text, bool isError) {
                    (isError ? std::cerr : std::cout) << text << std::flush;
                };
                made = workflows::recordApplication({m_options, {m_command}, connection, relay, true}, supervision());
                return {};
            });
        // A recording that went well adds nothing to the application's own output.
        for (const Message& remark : report.remarks)
            console().note("cldeck-cli: " + remark.render());
        console().finish(report.verdict);
        return report.status;
    }

private:
    [[nodiscard]] fs::path traceFile() const
    {
        return m_target.empty() || m_target == "local" ? traceOfThisRank(m_trace) : fs::path(m_trace);
    }

    [[nodiscard]] Outputs outputs() const override { return {{{traceFile(), OutputPath::Kind::Trace}}}; }

    std::string m_trace;
    RecordOptions m_options;
    std::string m_target;
    std::vector<std::string> m_command;
};

} // namespace

void addRecordCommand(CLI::App& app, Commands& commands, std::vector<std::string> verbatim)
{
    commands.push_back(std::make_unique<RecordCommand>(app, std::move(verbatim)));
}

} // namespace cldeck::cli
