#include "core/workflows/project_input.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/formats/project_file.h"
#include "core/project/launch_selection.h"
#include "core/project/output_rule.h"
#include "core/project/reconcile.h"
#include "core/project/settings.h"
#include "core/project/trust.h"
#include "core/trace/extraction/origin.h"
#include "core/trace/extraction/recorded_options.h"

namespace cldeck::workflows {
namespace {

Result<> applySettings(Project& project, const std::vector<std::string>& settings)
{
    for (const std::string& setting : settings)
        CLDECK_CHECK(at("--set " + setting, overrideSetting(project, setting)));
    return {};
}

Result<> chooseWork(const ProjectInput& input, Session& session, Preparation& into, const Supervision& supervision)
{
    if (!into.build->ok)
        return fail(Fault::Code, into.build->unexplained);
    Project project = input.project;
    CLDECK_TRY(into.skipped, chooseLaunches(project, *into.build, input.kernel,
                                            [&] { return session.guess(*into.build, supervision); }));
    CLDECK_CHECK(applySettings(project, input.settings));
    into.project = std::move(project);
    return {};
}

} // namespace

Result<ProjectInput> openInput(const OpenRequest& request)
{
    CLDECK_TRY(Project project, openProject(request.file));
    CLDECK_CHECK(at("--encoding", checkEncoding(request.encoding)));
    if (!request.encoding.empty())
        project.encoding = request.encoding;
    if (!request.configuration.empty())
        CLDECK_CHECK(useConfiguration(project, request.configuration));
    if (request.string > 0)
        project.strings[project.sources.front()] = request.string;
    if (!request.optionsFrom.empty()) {
        CLDECK_TRY(const std::string recorded, recordedOptionsFor(request.optionsFrom, project, {}, {}));
        project.options = trimmed(project.options + " " + recorded);
    }
    if (request.trust)
        trust(project);
    if (request.runsKernels || project.file.empty())
        trustBinary(project);
    overrideTolerance(project, request.tolerance);
    trustTyped(project, request.options);
    project.options = trimmed(project.options + " " + request.options);
    std::vector<std::string> left = request.settings;
    std::erase_if(left,
                  [&project](const std::string& setting) { return overrideSetting(project, setting).has_value(); });
    return ProjectInput{.project = std::move(project), .settings = std::move(left)};
}

Result<Project> withAllSettings(const ProjectInput& input)
{
    Project project = input.project;
    CLDECK_CHECK(applySettings(project, input.settings));
    return project;
}

Result<Project> projectToSend(const ProjectInput& input)
{
    CLDECK_TRY(Project project, withAllSettings(input));
    if (!stepsThatRun(project, input.kernel).empty())
        narrowSteps(project, Build(), input.kernel);
    return project;
}

std::vector<fs::path> protectedFiles(const Project& project)
{
    std::vector<fs::path> files = inputsOf(project);
    if (const auto provenance = readProvenance(project.folder))
        files.insert(files.end(), {provenanceFile(project.folder), provenance->trace});
    return files;
}

Result<> prepare(const ProjectInput& input, Session& session, Preparation& into, const Supervision& supervision)
{
    into.device = input.device;
    into.build = input.build;
    if (!into.build) {
        supervision.announce(Message::tr("Building…"));
        CLDECK_TRY(Bundle bundle, bundleProject(input.project, input.overlay, input.kernel));
        CLDECK_TRY(into.build, session.build(std::move(bundle), supervision));
    }
    Result<> outcome = chooseWork(input, session, into, supervision);
    if (input.onPrepared)
        input.onPrepared(into);
    return outcome;
}

Result<> prepareBuilt(const ProjectInput& input, Session& session, Preparation& into, const Supervision& supervision)
{
    Result<> outcome = prepare(input, session, into, supervision);
    if (!outcome && outcome.error().message.empty())
        outcome.error().message = Message::tr("The build failed on %1.").with(input.device.name);
    return outcome;
}

Result<> prepareAllLaunches(ProjectInput input, Session& session, Preparation& into, const Supervision& supervision)
{
    if (!input.project.file.empty() && isInPipeline(input.project, input.kernel))
        input.kernel.clear();
    return prepareBuilt(input, session, into, supervision);
}

} // namespace cldeck::workflows
