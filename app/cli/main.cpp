// cldeck-cli: reads the command line, runs the command, and gives the exit status.
#include "app/cli/commands.h"
#include "app/cli/completion.h"
#include "core/base/checked_stdout.h"
#include "core/base/leftovers.h"
#include "core/base/lookup.h"
#include "core/base/own_process.h"
#include "core/base/strings.h"
#include "core/base/terminal.h"
#include "core/trace/capture/recording.h"

#include <iostream>

namespace cldeck::cli {
namespace {

int complain(const Error& error, bool json)
{
    workflows::Verdict verdict;
    verdict.add(error);
    Console console;
    console.json = json;
    return console.finish(verdict, workflows::formatJson(verdict));
}

int runProgram(const std::vector<std::string>& arguments)
{
    CLI::App app("Inspect OpenCL devices, build, run, check and time kernels, and trace applications.", "cldeck-cli");
    app.allow_windows_style_options(false); // A path may start with a slash.
    app.set_version_flag("--version", "cldeck-cli " CLDECK_VERSION);
    app.footer(
        "Exit status: 0 nothing wrong, 1 the kernel or launch is at fault, 2 bad usage or input,\n"
        "3 a crash, a time-out or a missing driver. record and apply exit as the application,\nas does sanitize unless it has a finding; report exits with 0.");
    app.require_subcommand(0, 1);
    Commands commands;
    for (const auto add :
         {addDevicesCommand, addDoctorCommand, addPeakCommand, addBuildCommands, addServerCommands, addRunCommand,
          addCompareCommands, addExportCommand, addTuningCommands, addSimulatorCommands, addDebugCommands,
          addTargetCommands, addJobCommands, addTraceCommands, addReplayCommands, addExtractionCommands})
        add(app, commands);
    // What follows "--" is the application's, and must reach it exactly as it is.
    const std::string first = arguments.empty() ? "" : arguments.front();
    const bool records = first == "record" || first == "sanitize" || first == "apply";
    const auto end = records ? std::ranges::find(arguments, "--") : arguments.end();
    addRecordCommands(app, commands, {end + (end != arguments.end() ? 1 : 0), arguments.end()});
    if (first == "--complete") {
        std::cout << completionsFor(app, std::span(arguments).subspan(1));
        return 0;
    }

    try {
        if (!arguments.empty() && !first.starts_with('-') &&
            app.get_subcommands([&first](const CLI::App* known) { return known->check_name(first); }).empty())
            throw CLI::ValidationError(first, "there is no such command");
        app.parse(std::vector(std::make_reverse_iterator(end), arguments.rend()));
        if (app.get_subcommands().empty())
            throw CLI::RequiredError("A command");
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        std::ranges::for_each(commands, &Command::withdrawCiFile);
        const int status = complain({Fault::Input, Message::verbatim(std::string(error.what()) + ". See --help.")},
                                    holds(arguments, "--json"));
        return records ? StartFailure().status : status;
    }
    return (*std::ranges::find_if(commands, &Command::wasChosen))->execute();
}

/// ssh starts this program again to ask for a password or a code.
int askForSsh(std::string_view prompt)
{
    const auto answer = askTerminal(prompt, !contains(prompt, "(yes/no"));
    std::cout << answer.value_or("") << '\n';
    return answer ? 0 : 1;
}

} // namespace

} // namespace cldeck::cli

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): only declaring the options is unguarded
{
    const std::vector<std::string> arguments = cldeck::beginProgram(argc, argv);
    if (arguments.size() == 1 && cldeck::environmentVariable(cldeck::Link::askpassVariable))
        return cldeck::cli::askForSsh(arguments.front());
    const cldeck::CheckedStdout output;
    cldeck::Leftovers::removeAtSignals();
    const int status = cldeck::cli::runProgram(arguments);
    const auto printed = output.outcome();
    const int printing = printed ? 0 : cldeck::cli::complain(printed.error(), false);
    return status != 0 ? status : printing;
}
