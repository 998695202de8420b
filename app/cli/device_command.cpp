#include "app/cli/device_command.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/model/variable_kinds.h"
#include "core/project/field_text.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

std::string describeGuess(const Argument& argument, const Project& project)
{
    const Variable* variable =
        argument.kind == Argument::Kind::Variable ? findNamed(project.variables, argument.text) : nullptr;
    if (variable != nullptr)
        return fmt::format("{} = {} {}[{}{}]", argument.parameter, formatContents(variable->contents),
                           variable->type.empty() ? kindOf(*variable).name : variable->type, variable->count,
                           formatExtent(variable->shape));
    if (argument.kind == Argument::Kind::Local)
        return fmt::format("{} = {} bytes", argument.parameter, argument.text);
    return fmt::format("{} = {}", argument.parameter, formatValue(argument.value));
}

} // namespace

DeviceCommand::DeviceCommand(CLI::App& parent, const char* name, const char* description, DeviceCount count)
    : Command(parent, name, description), m_count(count)
{
    if (count == DeviceCount::One)
        app().add_option(
            "--device", m_device,
            "P:D, or part of a platform's or device's name; the default is the first GPU, else the first CPU");
    else if (count != DeviceCount::None)
        app()
            .add_option("--device", m_devices,
                        count == DeviceCount::Several
                            ? "Once for each device"
                            : "Once for each device; the first is the reference (default: all)")
            ->allow_extra_args(false);
    if (count != DeviceCount::None) {
        app().get_option("--device")->type_name("[TARGET/]TEXT");
        app()
            .add_option("--target", m_target, "The machine to work on: local, or one of \"target list\"")
            ->type_name("NAME");
    }
    addTimeoutOption();
}

Result<workflows::DeviceName> DeviceCommand::resolve(const std::string& text)
{
    return workflows::resolveDeviceName(connections(), m_target, text);
}

Result<std::vector<Device>> DeviceCommand::chooseDevices(bool all)
{
    std::vector<std::string> texts = m_devices;
    if (texts.empty() && !all && m_count != DeviceCount::AllOrSome)
        texts = {m_device};
    CLDECK_TRY(auto chosen, workflows::chooseDevices(connections(), m_target, texts, supervision()));
    for (const DriverFailure& failure : chosen.failures)
        console().warn(failure.message);
    return std::move(chosen.devices);
}

void DeviceCommand::noteDevice(const Device& device)
{
    console().note(fmt::format("Device: {} ({})", device.name, device.platformName));
}

ReplayingCommand::ReplayingCommand(CLI::App& parent, const char* name, const char* description, DeviceCount count)
    : DeviceCommand(parent, name, description, count)
{
    app().add_option("TRACE", m_trace, "A .cltrace file")->required()->type_name("");
    addTrustOption(m_trust);
}

Result<workflows::ReplayInput> ReplayingCommand::replayInput()
{
    CLDECK_TRY(auto devices, namesDevice() ? chooseDevices() : std::vector<Device>());
    CLDECK_TRY(auto connection, connections().to(target()));
    return workflows::ReplayInput{m_trace, std::move(devices), std::move(connection), m_trust};
}

ProjectCommand::ProjectCommand(CLI::App& parent, const char* name, const char* description, DeviceCount count)
    : DeviceCommand(parent, name, description, count)
{
    app().add_option("FILE", m_file, "A .cldeck project or an OpenCL C source")->required()->type_name("");
    app().add_option("--options", m_open.options, "Compiler options, added to the project's")->type_name("TEXT");
    app()
        .add_option("--configuration", m_open.configuration, "Use these saved options of the project")
        ->type_name("NAME");
    app()
        .add_option("--options-from", m_optionsFrom,
                    "Add the options with which a recorded application built these kernels")
        ->type_name("TRACE");
    app()
        .add_option("--string", m_open.string, "Which of the file's strings with kernels to build, from 1")
        ->type_name("N")
        ->check(CLI::PositiveNumber);
    addStyleOption();
    addEncodingOption(m_open.encoding);
    addTrustOption(m_open.trust);
    app()
        .add_option("--set", m_open.settings, "Change one of the project's parameters")
        ->type_name("PARAMETER=VALUE")
        ->allow_extra_args(false);
}

void ProjectCommand::addKernelOption(const char* description)
{
    app().add_option("--kernel", m_kernel, description)->type_name("NAME");
}

Result<workflows::ProjectInput> ProjectCommand::open() const
{
    workflows::OpenRequest request = m_open;
    request.file = m_file;
    request.optionsFrom = m_optionsFrom;
    CLDECK_TRY(request.tolerance, tolerance());
    CLDECK_TRY(request.options, anchoredOptions(m_open.options));
    CLDECK_TRY(workflows::ProjectInput input, workflows::openInput(request));
    input.kernel = m_kernel;
    return input;
}

Result<workflows::ProjectInput> ProjectCommand::openOnDevice(bool allDevices)
{
    CLDECK_TRY(workflows::ProjectInput input, open());
    // Report a broken project first, without waiting for the drivers.
    CLDECK_CHECK(bundleProject(input.project, {}, input.kernel));
    CLDECK_TRY(m_others, chooseDevices(allDevices));
    input.device = std::move(m_others.front());
    m_others.erase(m_others.begin());
    input.onPrepared = std::bind_front(&ProjectCommand::notePreparation, this);
    return input;
}

void ProjectCommand::notePreparation(const workflows::Preparation& preparation)
{
    console().noteDiagnostics(preparation.build->diagnostics);
    if (!preparation.skipped.empty())
        console().note("warning: not run, because their arguments cannot be generated: " +
                       join(preparation.skipped, ", "));
    for (const Launch& launch : preparation.project.launches()) {
        std::vector<std::string> arguments;
        for (const Argument& argument : launch.globalGuessed ? launch.arguments : std::vector<Argument>())
            arguments.push_back(describeGuess(argument, preparation.project));
        if (launch.globalGuessed)
            console().note(fmt::format("Guessed {}({})", launch.kernel, join(arguments, ", ")));
    }
    for (const Setting& setting : preparation.project.settings) {
        if (setting.guessed)
            console().note(fmt::format("Guessed {0} = {1}; change it with --set {0}=...", setting.name, setting.value));
    }
}

std::vector<fs::path> ProjectCommand::inputs() const
{
    const auto input = open();
    std::vector<fs::path> files = input ? workflows::protectedFiles(input->project) : std::vector<fs::path>();
    files.insert(files.end(), {m_file, m_optionsFrom});
    return files;
}

Result<std::string> anchoredOptions(const std::string& typed)
{
    // Whoever types a relative -I means the working directory, unless only the project has such a folder.
    const auto anchor = [](const std::string& folder) {
        return isFolder(folder) ? normalized(folder).string() : folder;
    };
    return at("--options", changeIncludeFolders(typed, anchor));
}

void addPartsOption(CLI::App& command, std::uint64_t& parts)
{
    command.add_option("--tune", parts, "For a job: tune, as an array of so many parts")
        ->type_name("PARTS")
        ->check(CLI::Range(1, 1000).description(""));
}

JobRequest jobFor(const workflows::DeviceName& name, std::uint64_t parts)
{
    return {name.connection ? name.connection->target() : Target(), name.text, parts};
}

void addDataOptions(CLI::App& command, RecordOptions& options)
{
    command.add_flag_callback("--data", [&options] { options.data = true; }, "Also record the contents of memory");
    const auto limit = [&options, &command](std::uint64_t bytes) {
        const CLI::Option* inputs = command.get_option_no_throw("--inputs");
        options.data = options.data || inputs == nullptr || inputs->empty();
        options.dataBudget = bytes;
    };
    command
        .add_option_function<std::uint64_t>("--data-budget", limit,
                                            "The most that the compressed contents may take (default: 1GiB)")
        ->transform(CLI::AsSizeValue(true).description(""))
        ->type_name("SIZE");
}

} // namespace cldeck::cli
