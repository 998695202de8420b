// cldeck-cli build, compile and link: compile on a driver, or offline.
#include "core/workflows/build.h"
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/kernel_analysis/kernel_analysis.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

void printCode(Console& console, const CompilerOutput& output, const workflows::Occupancies& occupancies)
{
    console.noteDiagnostics(output.diagnostics);
    std::string lines;
    for (const auto& [text, source, mark] : output.listing) {
        const std::string place =
            source.line > 0 ? fmt::format("{}:{}", fs::path(source.file).filename().string(), source.line) : "";
        lines += fmt::format("{:<23} {}\n", place, text);
    }
    for (const KernelResources& kernel : output.kernels) {
        lines += fmt::format("{}: {}\n", kernel.name, describeResources(kernel).render());
        if (occupancies.contains(kernel.name))
            lines += "  " + describeOccupancy(occupancies.at(kernel.name)).render() + "\n";
    }
    console.print(lines);
}

void printOfflineCode(Console& console, const workflows::CodeReport& report, const std::string& file)
{
    if (!report.output)
        return;
    printCode(console, *report.output, report.occupancies);
    if (report.verdict.ok() && !file.empty())
        console.print("Wrote " + file + " with " + report.output->compiler + "\n");
}

std::string formatSignature(const Kernel& kernel)
{
    std::vector<std::string> declarations;
    declarations.reserve(kernel.parameters.size());
    for (const Parameter& parameter : kernel.parameters)
        declarations.emplace_back(trimmed(fmt::format(
            "{} {} {}", parameter.isPointer() ? spaceName(parameter.space) : "", parameter.type, parameter.name)));
    return fmt::format("{}({})", kernel.name, join(declarations, ", "));
}

class BuildCommand : public Reporting<workflows::BuildReport, ProjectCommand> {
public:
    explicit BuildCommand(CLI::App& parent) : Reporting(parent, "build", "Build on a driver, and list the kernels")
    {
        runsNoKernel();
        app()
            .add_option("--show", m_shown,
                        "Print the driver's code, each line with its source's, and what each kernel takes")
            ->check(CLI::IsMember({"code", "llvm", "spirv", "binary", "preprocessed"}));
        app().add_option("-o,--output", m_output, "Save the driver's binary, or what --show names")->type_name("OUT");
        app()
            .add_flag("--all-devices", m_everywhere, "Build on every device, and say which raised each diagnostic")
            ->excludes("--device", "--show", "--output");
        addForceOption();
    }

private:
    [[nodiscard]] Outputs outputs() const override { return {{{m_output}}}; }

    Result<workflows::BuildReport> perform() override
    {
        CLDECK_TRY(auto input, openOnDevice(m_everywhere));
        workflows::BuildRequest request{std::move(input), otherDevices()};
        if (m_everywhere)
            request.everywhere.insert(request.everywhere.begin(), request.input.device);
        if (!m_shown.empty() || !m_output.empty())
            request.code = {.form = &codeForm(false, m_shown.empty() ? "binary" : m_shown), .file = m_output};
        return workflows::buildProject(request, supervision());
    }

    void print(const workflows::BuildReport& report) override
    {
        if (report.code)
            printCode(console(), *report.code, report.occupancies);
        if (!report.build)
            return;
        if (!report.code)
            console().noteDiagnostics(report.build->diagnostics);
        for (const DeviceVerdict& verdict : report.devices)
            console().print(fmt::format("{} for {}\n", verdict.ok ? "Built" : "Failed", verdict.device));
        if (!report.verdict.error.empty())
            return;
        if (report.build->ok && report.devices.empty())
            console().print(fmt::format("Built for {} in {}\n", report.device,
                                        formatDuration(static_cast<double>(report.build->nanoseconds)).render()));
        for (const Kernel& kernel : report.build->kernels)
            console().print("  " + formatSignature(kernel) + "\n");
    }

    std::string m_shown;
    std::string m_output;
    bool m_everywhere = false;
};

class CompileCommand : public Reporting<workflows::CodeReport, ProjectCommand> {
public:
    explicit CompileCommand(CLI::App& parent)
        : Reporting(parent, "compile", "Compile without the device, with clang or a vendor's tools", DeviceCount::None)
    {
        runsNoKernel();
        app()
            .add_option("--to", m_form, "The form; spir is an object that link takes")
            ->required()
            ->check(CLI::IsMember(namesOf(offlineFormats())));
        app().add_option("-o,--output", m_output, "The file to write; a failure removes it")->type_name("OUT");
        app().add_flag("--listing", m_listing, "Print the code, each line with its source's")->excludes("--output");
        app()
            .add_option("--arch", m_architecture,
                        "64 or 32 for llvm, spir and spirv; or such as sm_80, gfx1030, dg2, znver4, aarch64")
            ->type_name("NAME");
        addForceOption();
    }

private:
    [[nodiscard]] Outputs outputs() const override { return {{{m_output}}}; }

    Result<workflows::CodeReport> perform() override
    {
        if (m_output.empty() && !m_listing)
            return badInput(Message::verbatim("-o or --listing is required. See --help."));
        CLDECK_TRY(const Project project, open().and_then(workflows::withAllSettings));
        return workflows::compileProject({project, {}, {&codeForm(true, m_form), m_architecture, m_output}},
                                         supervision());
    }

    void print(const workflows::CodeReport& report) override { printOfflineCode(console(), report, m_output); }

    std::string m_form;
    std::string m_architecture;
    std::string m_output;
    bool m_listing = false;
};

class LinkCommand : public Reporting<workflows::CodeReport> {
public:
    explicit LinkCommand(CLI::App& parent)
        : Reporting(parent, "link", "Link objects and libraries into a program or a library")
    {
        addTimeoutOption();
        app()
            .add_option("OBJECT", m_objects, "Made by compile --to spir, or by link --library")
            ->required()
            ->type_name("");
        app().add_option("--to", m_form, "The form (default: spir)")->check(CLI::IsMember({"llvm", "spir", "spirv"}));
        app()
            .add_option("-o,--output", m_output, "The file to write; a failure removes it")
            ->required()
            ->type_name("OUT");
        app().add_flag("--library", m_library, "Allow calls of functions that no object defines");
        addStyleOption();
        addForceOption();
    }

private:
    [[nodiscard]] Outputs outputs() const override { return {{{m_output}}}; }
    [[nodiscard]] std::vector<fs::path> inputs() const override { return {m_objects.begin(), m_objects.end()}; }

    Result<workflows::CodeReport> perform() override
    {
        return workflows::linkObjects({inputs(), m_output, m_form, m_library ? Linkage::Library : Linkage::Program},
                                      supervision());
    }

    void print(const workflows::CodeReport& report) override { printOfflineCode(console(), report, m_output); }

    std::vector<std::string> m_objects;
    std::string m_form = "spir";
    std::string m_output;
    bool m_library = false;
};

} // namespace

void addBuildCommands(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<BuildCommand>(app));
    commands.push_back(std::make_unique<CompileCommand>(app));
    commands.push_back(std::make_unique<LinkCommand>(app));
}

} // namespace cldeck::cli
