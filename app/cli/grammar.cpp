#include "app/cli/grammar.h"

#include "core/base/lookup.h"
#include "core/compiler/offline_target.h"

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
    command->add_option("--target", arguments.target, "The machine to work on: local, or one of \"target list\"")
        ->type_name("NAME");
    command->add_option("--timeout", arguments.timeout, "For each request to the driver; 0 for none (default: 60)")
        ->type_name("SECONDS");
    return command;
}

void addStyleOption(CLI::App* command, Arguments& arguments)
{
    command->add_option("--style", arguments.style, "Print diagnostics as this compiler does (default: gcc)")
        ->check(CLI::IsMember({"gcc", "msvc"}));
}

void addEncodingOption(CLI::App* command, Arguments& arguments)
{
    command->add_option("--encoding", arguments.encoding, "Of the sources, by its iconv name, such as CP932")
        ->type_name("NAME");
}

void addTrustOption(CLI::App* command, Arguments& arguments)
{
    command->add_flag("--trust", arguments.trust,
                      "Accept the file's unusual compiler options or recorded command, and remember that");
}

void addToleranceOption(CLI::App* command, Arguments& arguments)
{
    command->add_option("--tolerance", arguments.tolerance, "For floats, such as \"ulp 4, rel 1e-5\"")
        ->type_name("TEXT");
}

void addForceOption(CLI::App* command, Arguments& arguments)
{
    command->add_flag("--force", arguments.force,
                      "Let an output replace a source, a project, a trace or an edited file");
}

CLI::App* addProjectCommand(CLI::App& app, const char* name, const char* description, Arguments& arguments)
{
    CLI::App* command = addCommand(app, name, description, arguments);
    command->add_option("FILE", arguments.file, "A .cldeck project or an OpenCL C source")->required()->type_name("");
    command->add_option("--options", arguments.options, "Compiler options, added to the project's")->type_name("TEXT");
    command->add_option("--configuration", arguments.configuration, "Use these saved options of the project")
        ->type_name("NAME");
    addStyleOption(command, arguments);
    addEncodingOption(command, arguments);
    addTrustOption(command, arguments);
    if (!holds(std::array<std::string_view, 3>{"build", "compile", "export"}, name))
        command->preparse_callback([&arguments](std::size_t) { arguments.runsKernels = true; });
    command->add_option("--set", arguments.settings, "Change one of the project's parameters")
        ->type_name("PARAMETER=VALUE")
        ->allow_extra_args(false);
    return command;
}

void addDataOptions(CLI::App* command, Arguments& arguments)
{
    command->add_flag("--data", arguments.data, "Also record the contents of memory");
    command
        ->add_option("--data-budget", arguments.dataBudget,
                     "The most that the compressed contents may take (default: 1GiB)")
        ->transform(CLI::AsSizeValue(true).description(""))
        ->type_name("SIZE");
}

Commands addDeviceCommands(CLI::App& app, Arguments& arguments)
{
    CLI::App* devices = addCommand(app, "devices", "List platforms and devices with their properties", arguments);
    devices->add_flag("--summary", arguments.summary, "Only what a kernel's author needs at a glance");
    devices->add_flag("--explain", arguments.explained, "Say what each property and extension means");
    devices->add_flag("--extras", arguments.extras, "Also what takes a context or a build: image formats and more");
    devices->add_option("--report", arguments.reports, "Read saved --json output, or that of clinfo --raw or --json")
        ->type_name("FILE")
        ->allow_extra_args(false);
    devices->add_option("--compare", arguments.devices, "Once for each device to show side by side")
        ->type_name("TEXT")
        ->allow_extra_args(false)
        ->excludes("--device");
    devices->add_flag("--differences", arguments.differences, "Side by side, with only the rows that differ");
    devices->add_flag("--markdown", arguments.markdown, "Print tables in Markdown");
    CLI::App* examine = addCommand(app, "doctor", "Check the installation, and say how to fix it", arguments);
    return {{devices, listDevices},
            {examine, doctor},
            {addCommand(app, "peak", "Measure a device's bandwidth, arithmetic rate and latency", arguments), peak}};
}

Commands addCompilerCommands(CLI::App& app, Arguments& arguments)
{
    CLI::App* buildCommand = addProjectCommand(app, "build", "Build on a driver, and list the kernels", arguments);
    buildCommand
        ->add_option("--show", arguments.shown,
                     "Print the driver's code, each line with its source's, and what each kernel takes")
        ->check(CLI::IsMember({"code", "llvm", "spirv", "binary", "preprocessed"}));
    buildCommand->add_option("-o,--output", arguments.output, "Save the driver's binary, or what --show names")
        ->type_name("OUT");
    buildCommand
        ->add_flag("--all-devices", arguments.allDevices, "Build on every device, and say which raised each issue")
        ->excludes("--device", "--show", "--output");

    CLI::App* compileCommand =
        addProjectCommand(app, "compile", "Compile without the device, with an installed clang", arguments);
    compileCommand->add_option("--to", arguments.language, "The form; spir is an object that link takes")
        ->required()
        ->check(CLI::IsMember(namesOf(offlineFormats())));
    compileCommand->add_option("-o,--output", arguments.output, "The file to write; a failure removes it")
        ->type_name("OUT");
    compileCommand->add_flag("--listing", arguments.list, "Print the code, each line with its source's")
        ->excludes("--output");
    CLI::App* linkCommand =
        addCommand(app, "link", "Link objects and libraries into a program or a library", arguments);
    linkCommand->add_option("OBJECT", arguments.objects, "Made by compile --to spir, or by link --library")
        ->required()
        ->type_name("");
    linkCommand->add_option("--to", arguments.language, "The form (default: spir)")
        ->check(CLI::IsMember({"llvm", "spir", "spirv"}));
    linkCommand->add_option("-o,--output", arguments.output, "The file to write; a failure removes it")
        ->required()
        ->type_name("OUT");
    linkCommand->add_flag("--library", arguments.library, "Allow calls of functions that no object defines");
    addStyleOption(linkCommand, arguments);
    for (CLI::App* command : {compileCommand, linkCommand}) {
        command->remove_option(command->get_option("--device"));
        command->remove_option(command->get_option("--target"));
    }
    compileCommand
        ->add_option("--arch", arguments.architecture,
                     "64 or 32 for llvm, spir and spirv; or such as sm_80, gfx1030, znver4, aarch64")
        ->type_name("NAME");

    CLI::App* lspCommand =
        addCommand(app, "lsp", "Serve an editor through the Language Server Protocol, on stdio", arguments);
    lspCommand->remove_option(lspCommand->get_option("--json"));
    lspCommand->add_option("--options", arguments.options, "Compiler options, added to the project's")
        ->type_name("TEXT");
    addEncodingOption(lspCommand, arguments);
    addTrustOption(lspCommand, arguments);
    for (CLI::App* command : {buildCommand, compileCommand, linkCommand})
        addForceOption(command, arguments);
    lspCommand->add_flag("--stdio")->description("Does nothing; some editors pass it");
    return {{buildCommand, build}, {compileCommand, compile}, {linkCommand, link}, {lspCommand, serveLanguage}};
}

void addPartsOption(CLI::App* command, Arguments& arguments)
{
    command->add_option("--tune", arguments.parts, "For a job: tune, as an array of so many parts")
        ->type_name("PARTS")
        ->check(CLI::Range(1, 1000).description(""));
}

Commands addKernelCommands(CLI::App& app, Arguments& arguments)
{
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
    runCommand->add_option("--trace", arguments.trace, "Record the OpenCL calls of this run")->type_name("TRACE");
    addDataOptions(runCommand, arguments);
    CLI::App* compareCommand = addProjectCommand(app, "compare", "Compare results and times across devices", arguments);
    compareCommand->remove_option(compareCommand->get_option("--device"));
    compareCommand
        ->add_option("--device", arguments.devices, "Once for each device; the first is the reference (default: all)")
        ->type_name("[TARGET/]TEXT")
        ->allow_extra_args(false);
    CLI::App* explainCommand =
        addProjectCommand(app, "explain", "Rerun in several ways, and say which changes the result", arguments);
    CLI::App* exportCommand = addProjectCommand(app, "export", "Write a stand-alone host program", arguments);
    exportCommand->add_option("--to", arguments.language, "C++ with CLHPP and CMake, PyOpenCL, or a job for Slurm")
        ->required()
        ->check(CLI::IsMember({"cpp", "python", "sbatch"}));
    addPartsOption(exportCommand, arguments);
    exportCommand->add_option("-o,--output", arguments.output, "A new folder")->required()->type_name("DIR");
    for (CLI::App* command : {runCommand, compareCommand, explainCommand, exportCommand})
        command->add_option("--kernel", arguments.kernel, "Run only this kernel")->type_name("NAME");
    for (CLI::App* command : {runCommand, compareCommand, explainCommand})
        addToleranceOption(command, arguments);
    for (CLI::App* command : {runCommand, exportCommand})
        addForceOption(command, arguments);
    return {{runCommand, run}, {compareCommand, compare}, {explainCommand, explain}, {exportCommand, exportHost}};
}

Commands addTraceCommands(CLI::App& app, Arguments& arguments)
{
    CLI::App* report =
        app.add_subcommand("report", "Say where a trace's time went and what is wrong, or list its calls");
    CLI::App* convert = app.add_subcommand("convert", "Export a trace, or a report on it");
    report->add_flag("--hotspots", arguments.hotspots, "Say where the time went even beyond a million calls");
    report->add_option("--against", arguments.against, "Compare with this earlier trace, kernel by kernel")
        ->type_name("TRACE");
    report->add_flag("--calls", arguments.list, "List the calls, as any filter does");
    report->add_option("--call", arguments.call, "Show all about this call, counted from 0")->type_name("N");
    convert->add_option("--to", arguments.language, "The format")
        ->required()
        ->check(CLI::IsMember({"perfetto", "csv", "html"}));
    convert->add_option("-o,--output", arguments.output, "The file to write")->required()->type_name("OUT");
    for (CLI::App* command : {report, convert}) {
        CallFilter& filter = arguments.filter;
        command->add_option("TRACE", arguments.file, "A .cltrace file, or an FPGA's profile.json")
            ->required()
            ->type_name("");
        for (const auto& [name, time] : {std::pair{"--since", &arguments.from}, {"--until", &arguments.to}})
            command->add_option(name, *time, "Limit the period, counted from the start of the recording")
                ->type_name("SECONDS")
                ->check(CLI::Range(0.0, 1e9).description(""));
        command->add_flag("--json", arguments.json, "Print one JSON document, also on failure");
        command->add_option("--match", filter.text, "Only calls whose text has all these words")->type_name("TEXT");
        command->add_option("--function", arguments.function, "Only calls of this function")->type_name("NAME");
        command->add_option("--thread", filter.thread, "Only calls of this thread, counted from 1")->type_name("N");
        command->add_option("--object", arguments.object, "Only calls that touch it, such as buffer#1")
            ->type_name("NAME");
        command->add_flag("--errors", filter.errorsOnly, "Only calls that failed or never returned");
        command->add_flag("--bookmarks", filter.bookmarksOnly, "Only calls with a bookmark");
        command->add_flag("--folded", filter.withFolded, "Also a workbench run's warm-up, restores and guards");
        command->add_flag("--hex", arguments.hexadecimal, "Show numbers in hexadecimal");
    }
    addToleranceOption(report, arguments);
    addForceOption(convert, arguments);
    return {{report, reportTrace}, {convert, convertTrace}};
}

Commands addTuningCommands(CLI::App& app, Arguments& arguments)
{
    CLI::App* search =
        addProjectCommand(app, "tune", "Find the fastest local size, defines and options that are correct", arguments);
    search->add_option("--kernel", arguments.kernel, "Tune this kernel's local size, and count only its time")
        ->type_name("NAME");
    search->add_flag("--count", arguments.count, "Only say how many candidates there are");
    search
        ->add_option("--budget", arguments.tuning.budget, "Start no more candidates after this (default: 60 if guided)")
        ->type_name("SECONDS")
        ->check(CLI::Range(0.0, 1e9).description(""));
    search->add_flag("--exhaustive", arguments.tuning.exhaustive, "Try every candidate of a large space too");
    search->add_flag("--restart", arguments.tuning.restart, "Forget the saved results");
    search
        ->add_option("--jobs", arguments.tuning.jobs, "Workers that build side by side (default: one a core, up to 16)")
        ->type_name("N")
        ->check(CLI::Range(1, 256).description(""));
    search->add_option("--seed", arguments.tuning.seed, "Of the guided search and the order of timing")->type_name("N");
    search->add_option("--export", arguments.exports, "Write the results as .json or .csv, or the winner as .h")
        ->type_name("FILE")
        ->allow_extra_args(false);
    search->add_option("--part", arguments.part, "Only this share of the space, counted from 0")->type_name("K/N");
    search->add_flag("--apply", arguments.apply, "Write the winner into the project file");
    addToleranceOption(search, arguments);
    addForceOption(search, arguments);

    CLI::App* sizes = addProjectCommand(app, "sweep", "Time the launches over the values of a parameter", arguments);
    sizes->add_option("--over", arguments.over, "Such as N=256,512,1000, or N=256..4096 for each double")
        ->required()
        ->type_name("PARAMETER=VALUES");
    sizes->add_option("--kernel", arguments.kernel, "Only this kernel's launches")->type_name("NAME");
    sizes->remove_option(sizes->get_option("--device"));
    sizes->add_option("--device", arguments.devices, "Once for each device")
        ->type_name("[TARGET/]TEXT")
        ->allow_extra_args(false);
    return {{search, tuneProject}, {sizes, sweep}};
}

Commands addSimulatorCommands(CLI::App& app, Arguments& arguments)
{
    CLI::App* check =
        addProjectCommand(app, "check", "Find memory faults, races and unset values in the simulator", arguments);
    CLI::App* profile = addProjectCommand(app, "profile", "Count what each line costs in the simulator", arguments);
    for (CLI::App* command : {check, profile}) {
        command->add_option("--kernel", arguments.kernel, "Only this kernel's launches")->type_name("NAME");
        command
            ->add_option("--groups", arguments.groups,
                         "Work-groups of each launch to simulate (default: as many as take a few seconds)")
            ->type_name("N|all");
    }
    CLI::App* probe =
        addProjectCommand(app, "probe", "Show each work-item's value of an expression, on real devices", arguments);
    probe->add_option("--at", arguments.place, "The value is taken before this line runs")
        ->required()
        ->type_name("[FILE:]LINE");
    probe->add_option("--expression", arguments.expression, "In OpenCL C: a number or a vector")
        ->required()
        ->type_name("TEXT");
    probe->add_option("--visit", arguments.visit, "Which time that a work-item comes there, from 1 (default: the last)")
        ->type_name("N");
    probe->add_option("--launch", arguments.probedLaunch, "Counted from 0 (default: the first that leads to the line)")
        ->type_name("N");
    probe->add_option("-o,--output", arguments.output, "Write the first device's values to .npy, .csv or .bin")
        ->type_name("FILE");
    probe->remove_option(probe->get_option("--device"));
    probe->add_option("--device", arguments.devices, "Once for each device")
        ->type_name("[TARGET/]TEXT")
        ->allow_extra_args(false);
    addForceOption(probe, arguments);
    return {{check, checkProject}, {profile, profileProject}, {probe, probeProject}};
}

/// A verb of `target` or `job`.
CLI::App* addVerb(CLI::App& noun, const char* name, const char* description, Arguments& arguments)
{
    CLI::App* verb = addCommand(noun, name, description, arguments);
    verb->remove_option(verb->get_option("--device"));
    verb->remove_option(verb->get_option("--target"));
    return verb;
}

Commands addTargetCommands(CLI::App& app, Arguments& arguments)
{
    CLI::App& noun =
        *app.add_subcommand("target", "Set up other machines: hosts, Slurm clusters and phones")->require_subcommand(1);
    CLI::App* add = addVerb(noun, "add", "Add a host, a cluster or a phone", arguments);
    add->add_flag("--slurm", arguments.definition.slurm,
                  "Work on a node of its Slurm cluster; without --host, of this machine's");
    for (const TargetField& field : targetFields()) {
        const std::string names = std::string("--") + field.key +
                                  (field.member == &Target::host     ? ",--ssh"
                                   : field.member == &Target::serial ? ",--adb"
                                                                     : "");
        add->add_option(names, arguments.definition.*field.member,
                        field.label.render() + (*field.example != 0 ? std::string(", such as ") + field.example : ""))
            ->multi_option_policy(field.member == &Target::setup ? CLI::MultiOptionPolicy::Join
                                                                 : CLI::MultiOptionPolicy::Throw);
    }
    Commands commands = {
        {add, addTarget},
        {addVerb(noun, "test", "Connect, and run a small kernel on each device", arguments), testTarget},
        {addVerb(noun, "remove", "Forget a target", arguments), removeTarget},
        {addVerb(noun, "partitions", "List a cluster's partitions, with their features and GPUs", arguments),
         listPartitions},
        {addVerb(noun, "survey", "Run a short job on each kind of node, and compare them", arguments), surveyTarget}};
    for (CLI::App* verb : noun.get_subcommands({}))
        verb->add_option("NAME", arguments.definition.name, "The target")->required()->type_name("");
    commands[addVerb(noun, "list", "List the targets", arguments)] = listTargets;
    commands[addVerb(noun, "phones", "List the devices that adb sees", arguments)] = listAdbDevices;
    return commands;
}

Commands addJobCommands(CLI::App& app, Arguments& arguments)
{
    CLI::App& noun =
        *app.add_subcommand("job", "Run or tune a project as a batch job of Slurm's")->require_subcommand(1);
    CLI::App* submit = addProjectCommand(noun, "submit", "Copy a project to a cluster, and submit it", arguments);
    addPartsOption(submit, arguments);
    CLI::App* show = addVerb(noun, "show", "Fetch a job's results, and run its lost parts again", arguments);
    CLI::App* cancel = addVerb(noun, "cancel", "Cancel a job, and keep what it has found", arguments);
    for (CLI::App* verb : {submit, show})
        verb->add_flag("--wait", arguments.wait, "Until it is over");
    for (CLI::App* verb : {show, cancel})
        verb->add_option("ID", arguments.job, "As \"job list\" prints it")->required()->type_name("");
    return {{submit, submitBatchJob},
            {show, showJob},
            {cancel, cancelBatchJob},
            {addVerb(noun, "list", "List the jobs that were submitted from here", arguments), listJobs}};
}

Commands addExtractionCommands(CLI::App& app, Arguments& arguments)
{
    CLI::App* lift = app.add_subcommand("extract", "Lift launches or a build out of a trace, into a project");
    lift->add_option("TRACE", arguments.file, "A .cltrace file")->required()->type_name("");
    lift->add_option("--launch", arguments.launch, "Counted from 0. A range becomes one pipeline")
        ->type_name("N|N-M|slowest");
    lift->add_option("--build", arguments.build, "A build, compile or link instead, counted from 0")->type_name("N");
    lift->add_option("-o,--output", arguments.output, "A new folder")->required()->type_name("DIR");
    lift->add_flag("--record-again", arguments.recordAgain,
                   "If data or source is missing, run the trace's command once more for it");

    CLI::App* back =
        app.add_subcommand("put-back", "Run the application with an extracted project's edits, and compare");
    back->add_option("FILE", arguments.file, "The extracted launch.cldeck")->required()->type_name("");
    back->add_option("-o,--output", arguments.trace, "Run the command in origin.json, and record it here")
        ->type_name("TRACE");
    back->add_option("--patch", arguments.patch, "Write the edits as a unified diff")->type_name("FILE");
    back->add_flag("--record-again", arguments.recordAgain,
                   "Compare with a new run of the unedited application, and record both with data");
    for (CLI::App* command : {lift, back}) {
        command->add_flag("--json", arguments.json, "Print one JSON document, also on failure");
        addEncodingOption(command, arguments);
        addTrustOption(command, arguments);
        addToleranceOption(command, arguments);
        addForceOption(command, arguments);
    }
    return {{lift, extractLaunch}, {back, putBack}};
}

} // namespace

Commands addCommands(CLI::App& app, Arguments& arguments)
{
    Commands commands = addDeviceCommands(app, arguments);
    commands.merge(addCompilerCommands(app, arguments));
    commands.merge(addKernelCommands(app, arguments));
    commands.merge(addTuningCommands(app, arguments));
    commands.merge(addSimulatorCommands(app, arguments));
    commands.merge(addTargetCommands(app, arguments));
    commands.merge(addJobCommands(app, arguments));
    commands.merge(addTraceCommands(app, arguments));
    commands.merge(addExtractionCommands(app, arguments));
    return commands;
}

CLI::App* addRecordCommand(CLI::App& app, Arguments& arguments)
{
    CLI::App* command = app.add_subcommand("record", "Record an application's OpenCL calls");
    command->add_option("-o,--output", arguments.trace, "The trace to write")->required()->type_name("TRACE");
    addDataOptions(command, arguments);
    addForceOption(command, arguments);
    command->add_flag("--stacks", arguments.stacks, "Also record the host's call stack at each call");
    command->add_option("--resume-after", arguments.resumeAfter, "Start paused: earlier calls count in no total")
        ->type_name("SECONDS")
        ->check(CLI::Range(0.0, 1e6).description(""));
    command->add_option("--target", arguments.target, "Run it on this machine, and fetch the trace")->type_name("NAME");
    command->add_flag("--layer-only", arguments.layerOnly, "Enter as an OpenCL layer only, without LD_AUDIT");
    command->add_option("COMMAND", arguments.command, "The application and its arguments, after --")->type_name("");
    command->positionals_at_end();
    command->footer("The application's streams and exit status pass through; a signal gives 128 and its number.\n"
                    "125 is a failure of the recording, 126 a command that cannot start, and 127 a missing one.");
    return command;
}

} // namespace cldeck::cli
