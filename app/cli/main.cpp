// cldeck-cli: the grammar of the command line. Each command has a file of its own.
#include "app/cli/command.h"

#include "core/base/lookup.h"

#include <CLI/CLI.hpp>

namespace cldeck::cli {
namespace {

CLI::App* addCommand(CLI::App& app, const char* name, const char* description, Arguments& arguments)
{
    CLI::App* command = app.add_subcommand(name, description);
    command->add_flag("--json", arguments.json, "Print one JSON document, also on failure");
    command
        ->add_option("--device", arguments.device,
                     "P:D, or part of a platform's or device's name; the default is the first GPU, else the first CPU")
        ->type_name("[TARGET/]TEXT");
    command->add_option("--target", arguments.target, "The machine to work on: local")->type_name("NAME");
    command->add_option("--timeout", arguments.timeout, "For each request to the driver; 0 for none (default: 60)")
        ->type_name("SECONDS");
    return command;
}

CLI::App* addProjectCommand(CLI::App& app, const char* name, const char* description, Arguments& arguments)
{
    CLI::App* command = addCommand(app, name, description, arguments);
    command->add_option("FILE", arguments.file, "A .cldeck project or an OpenCL C source")->required()->type_name("");
    command->add_option("--options", arguments.options, "Compiler options, added to the project's")->type_name("TEXT");
    command->add_option("--set", arguments.settings, "Change one of the project's parameters")
        ->type_name("PARAMETER=VALUE")
        ->allow_extra_args(false);
    return command;
}

int runProgram(int argc, char** argv)
{
    Arguments arguments;
    CLI::App app("Inspect OpenCL devices, and build, run, check and time kernels.", "cldeck-cli");
    app.set_version_flag("--version", "cldeck-cli " CLDECK_VERSION);
    app.footer("Exit status: 0 nothing wrong, 1 the kernel or launch is at fault, 2 bad usage or input,\n"
               "3 a crash, a time-out or a missing driver.");
    app.require_subcommand(0, 1);
    const CLI::App* devicesCommand =
        addCommand(app, "devices", "List platforms and devices with their properties", arguments);
    const CLI::App* buildCommand =
        addProjectCommand(app, "build", "Build on a driver, and list the kernels", arguments);
    CLI::App* runCommand =
        addProjectCommand(app, "run", "Run a project, or a bare source with generated arguments", arguments);
    runCommand->add_option("--kernel", arguments.kernel, "Run only this kernel")->type_name("NAME");
    runCommand->add_option("--repeat", arguments.repeat, "Timed repeats (default: what fits a quarter of a second)")
        ->type_name("N")
        ->check(CLI::Range(1, 1'000'000).description(""));
    runCommand->add_option("--save", arguments.saves, "Write a variable's final contents to .npy, .csv, .png or .bin")
        ->type_name("VARIABLE=FILE")
        ->allow_extra_args(false);

    try {
        app.parse(argc, argv);
        if (app.get_subcommands().empty())
            throw CLI::RequiredError("A command (devices, build or run)");
        if (!(arguments.timeout >= 0 && arguments.timeout <= 1e9))
            throw CLI::ValidationError("--timeout", "give a number of seconds, or 0 for none");
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        Report report(holds(std::vector<std::string>(argv, argv + argc), "--json"));
        return report.finish(badInput(Message::verbatim(std::string(error.what()) + ". See --help.")));
    }

    Report report(arguments.json);
    try {
        if (devicesCommand->parsed())
            return report.finish(listDevices(arguments, report));
        return report.finish(buildCommand->parsed() ? build(arguments, report) : run(arguments, report));
    } catch (const std::bad_alloc&) {
        return report.finish(
            fail(Fault::Driver, Message::tr("This computer has too little free memory for the request.")));
    }
}

} // namespace
} // namespace cldeck::cli

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): any other exception is a bug, and should abort
{
    return cldeck::cli::runProgram(argc, argv);
}
