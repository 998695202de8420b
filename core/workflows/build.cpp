#include "core/workflows/build.h"

#include "core/project/output_rule.h"

namespace cldeck::workflows {
namespace {

Result<> deliverCode(Result<CompilerOutput> output, const fs::path& file, const std::vector<fs::path>& inputs,
                     CodeReport& report)
{
    const Result<> stored = file.empty() ? Result<>() : storeOutput(file, output, inputs);
    if (output && !file.empty())
        output->listing.clear();
    if (output && !output->ok)
        report.verdict.blame(Fault::Code);
    if (output)
        report.output = std::move(*output);
    CLDECK_CHECK(stored);
    return output.map([](const CompilerOutput&) {});
}

Occupancies occupanciesOf(const CompileRequest& request, const std::vector<KernelResources>& kernels)
{
    const CodeChoice& code = request.code;
    std::optional<GpuLimits> limits;
    if (code.form->producer == CodeForm::Producer::Offline)
        limits = limitsOfArchitecture(code.architecture.empty() ? code.form->architectures.front() : code.architecture);
    else if (request.device)
        limits = limitsOfDevice(*request.device);
    Occupancies all;
    for (const KernelResources& kernel : kernels) {
        if (auto occupancy = limits ? occupancyOf(*limits, kernel) : std::nullopt)
            all.emplace(kernel.name, std::move(*occupancy));
    }
    return all;
}

Result<> buildOnAll(const Bundle& bundle, const BuildRequest& request, BuildReport& report,
                    const Supervision& supervision)
{
    CLDECK_TRY(MergedBuild merged, buildEverywhere(bundle, request.everywhere, request.input.device, supervision));
    report.build = std::make_shared<Build>(std::move(merged.build));
    report.devices = std::move(merged.devices);
    if (!report.build->ok)
        report.verdict.blame(Fault::Code);
    if (!std::ranges::all_of(report.devices, &DeviceVerdict::answered))
        report.verdict.blame(Fault::Driver);
    return {};
}

} // namespace

CodeReport compileProject(const CompileRequest& request, const Supervision& supervision)
{
    return makeReport<CodeReport>([&](CodeReport& report) -> Result<> {
        const CodeChoice& code = request.code;
        supervision.announce(Message::tr("Compiling…"));
        CLDECK_TRY(report.bundle, bundleProject(request.project, request.overlay));
        report.wouldRun = !code.mayRun && request.device && mayRunWhenShown(report.bundle, *code.form, *request.device);
        if (report.wouldRun)
            return badInput(
                Message::tr("This driver loads a program to give its code, which could run a part of this one."));
        const auto viewer = request.viewer ? request.viewer : std::make_shared<CodeViewer>();
        auto output =
            viewer->produce(report.bundle, *code.form, code.architecture, request.device ? &*request.device : nullptr,
                            code.file.empty() ? Wanted::Lines : Wanted::File, supervision);
        if (output)
            report.occupancies = occupanciesOf(request, output->kernels);
        return deliverCode(std::move(output), code.file,
                           code.file.empty() ? std::vector<fs::path>() : protectedFiles(request.project), report);
    });
}

CodeReport linkObjects(const LinkRequest& request, const Supervision& supervision)
{
    return makeReport<CodeReport>([&](CodeReport& report) -> Result<> {
        supervision.announce(Message::tr("Linking…"));
        std::vector<fs::path> objects;
        for (const fs::path& object : request.objects) {
            CLDECK_CHECK(openRegularFile(object).map([](const Descriptor&) {}));
            objects.push_back(normalized(object));
        }
        return deliverCode(linkOffline(objects, request.format, request.linkage, supervision.limits()), request.file,
                           objects, report);
    });
}

BuildReport buildProject(const BuildRequest& request, const Supervision& supervision)
{
    return makeReport<BuildReport>([&](BuildReport& report) -> Result<> {
        const ProjectInput& input = request.input;
        supervision.announce(Message::tr("Building…"));
        CLDECK_TRY(const Project project, withAllSettings(input));
        CLDECK_TRY(Bundle bundle, bundleProject(project, input.overlay));
        if (!request.everywhere.empty())
            return buildOnAll(bundle, request, report, supervision);
        report.device = input.device.name;

        // The preprocessed source is of most use when it does not build.
        if (!request.code || request.code->form->producer != CodeForm::Producer::Preprocessor) {
            const auto built = input.sessionToUse()->build(std::move(bundle), supervision);
            report.build = built.value_or(nullptr);
            if (request.code && !request.code->file.empty() && !(built && report.build->ok))
                CLDECK_CHECK(storeOutput(request.code->file, CompilerOutput(), protectedFiles(project)));
            CLDECK_CHECK(built);
            if (!report.build->ok)
                return fail(Fault::Code, report.build->unexplained);
        }
        if (request.code) {
            CodeReport compiled = compileProject({project, input.overlay, *request.code, input.device}, supervision);
            report.verdict = compiled.verdict;
            report.code = std::move(compiled.output);
            report.occupancies = std::move(compiled.occupancies);
        }
        return {};
    });
}

} // namespace cldeck::workflows
