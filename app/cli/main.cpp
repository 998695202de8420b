// cldeck-cli: reads the command line, runs the command, and gives the exit status.
#include "app/cli/grammar.h"

#include "app/cli/outputs.h"
#include "core/base/checked_stdout.h"
#include "core/base/leftovers.h"
#include "core/base/lookup.h"
#include "core/base/own_process.h"
#include "core/remote/link.h"

namespace cldeck::cli {
namespace {

int runProgram(int argc, char** argv)
{
    Arguments arguments;
    CLI::App app("Inspect OpenCL devices, build, run, check and time kernels, and trace applications.", "cldeck-cli");
    app.set_version_flag("--version", "cldeck-cli " CLDECK_VERSION);
    app.footer("Exit status: 0 nothing wrong, 1 the kernel or launch is at fault, 2 bad usage or input,\n"
               "3 a crash, a time-out or a missing driver.");
    app.require_subcommand(0, 1);
    const Commands commands = addCommands(app, arguments);
    const CLI::App* recordCommand = addRecordCommand(app, arguments);

    try {
        if (argc > 1 && argv[1][0] != '-' &&
            app.get_subcommands([argv](const CLI::App* known) { return known->check_name(argv[1]); }).empty())
            throw CLI::ValidationError(argv[1], "there is no such command");
        // What follows "--" is the application's, and must reach it exactly as it is.
        char** const end = argc > 1 && recordCommand->check_name(argv[1])
                               ? std::find(argv, argv + argc, std::string_view("--"))
                               : argv + argc;
        app.parse(static_cast<int>(end - argv), argv);
        arguments.command.insert(arguments.command.end(), std::min(end + 1, argv + argc), argv + argc);
        if (recordCommand->parsed() && arguments.command.empty())
            throw CLI::RequiredError("COMMAND");
        if (app.get_subcommands().empty())
            throw CLI::RequiredError("A command");
        if (!(arguments.timeout >= 0 && arguments.timeout <= 1e9))
            throw CLI::ValidationError("--timeout", "give a number of seconds, or 0 for none");
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        Report report(holds(std::vector<std::string>(argv, argv + argc), "--json"));
        const int status = report.finish(badInput(Message::verbatim(std::string(error.what()) + ". See --help.")));
        return argc > 1 && recordCommand->check_name(argv[1]) ? StartFailure().status : status;
    }
    if (recordCommand->parsed()) {
        const Result<> allowed = checkOutputs(recordCommand->get_name(), arguments);
        if (allowed)
            return record(arguments);
        Report(false).finish(allowed);
        return StartFailure().status;
    }

    const CLI::App* chosen = &app;
    while (!chosen->get_subcommands().empty())
        chosen = chosen->get_subcommands().front();
    Report report(arguments.json);
    try {
        return report.finish(
            withOutputRule(chosen->get_name(), arguments, [&] { return commands.at(chosen)(arguments, report); }));
    } catch (const std::bad_alloc&) {
        return report.finish(
            fail(Fault::Driver, Message::tr("This computer has too little free memory for the request.")));
    }
}

} // namespace
} // namespace cldeck::cli

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): any other exception is a bug, and should abort
{
    if (argc == 2 && cldeck::environmentVariable(cldeck::Link::askpassVariable))
        return cldeck::cli::askOnTerminal(argv[1]);
    const cldeck::CheckedStdout output;
    cldeck::Leftovers::removeAtSignals();
    const int status = cldeck::cli::runProgram(argc, argv);
    const int printing = cldeck::cli::Report(false).finish(output.outcome());
    return status != 0 ? status : printing;
}
