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
    runCommand
        ->add_option("--repeat", arguments.repeat,
                     "Timed repeats (default: until the median is stable, for at most a quarter of a second)")
        ->type_name("N")
        ->check(CLI::Range(1, 1'000'000).description(""));
    runCommand->add_option("--save", arguments.saves, "Write a variable's final contents to .npy, .csv, .png or .bin")
        ->type_name("VARIABLE=FILE")
        ->allow_extra_args(false);

    runCommand->add_option("--until", arguments.until, "Stop after this step, counted from 1, and check nothing")
        ->type_name("STEP")
        ->check(CLI::Range(1, 1'000'000).description(""));
    runCommand
        ->add_option("--baseline", arguments.baseline, "Fail if a launch is slower than in this output of run --json")
        ->type_name("FILE");
    runCommand->add_option("--max-slowdown", arguments.maxSlowdown, "What --baseline lets pass (default: 5)")
        ->type_name("PERCENT")
        ->check(CLI::Range(0.0, 1e9).description(""));
    CLI::App* compareCommand = addProjectCommand(app, "compare", "Compare results and times across devices", arguments);
    compareCommand->remove_option(compareCommand->get_option("--device"));
    compareCommand
        ->add_option("--device", arguments.devices, "Once for each device; the first is the reference (default: all)")
        ->type_name("[TARGET/]TEXT")
        ->allow_extra_args(false);
    CLI::App* explainCommand =
        addProjectCommand(app, "explain", "Rerun in several ways, and say which changes the result", arguments);
    CLI::App* exportCommand = addProjectCommand(app, "export", "Write a stand-alone host program", arguments);
    exportCommand->add_option("--to", arguments.language, "C++ with CLHPP and CMake, or PyOpenCL")
        ->required()
        ->check(CLI::IsMember({"cpp", "python"}));
    exportCommand->add_option("-o,--output", arguments.output, "A new folder")->required()->type_name("DIR");
    for (CLI::App* command : {runCommand, compareCommand, explainCommand, exportCommand})
        command->add_option("--kernel", arguments.kernel, "Run only this kernel")->type_name("NAME");
    using Perform = Result<> (*)(const Arguments&, Report&);
    const std::map<const CLI::App*, Perform> commands = {
        {devicesCommand, listDevices}, {buildCommand, build},     {runCommand, run},
        {compareCommand, compare},     {explainCommand, explain}, {exportCommand, exportHost}};

    try {
        if (argc > 1 && argv[1][0] != '-' &&
            app.get_subcommands([argv](const CLI::App* known) { return known->check_name(argv[1]); }).empty())
            throw CLI::ValidationError(argv[1], "there is no such command");
        app.parse(argc, argv);
        if (app.get_subcommands().empty())
            throw CLI::RequiredError("A command");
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
        return report.finish(commands.at(app.get_subcommands().front())(arguments, report));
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
