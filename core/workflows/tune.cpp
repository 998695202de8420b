#include "core/workflows/tune.h"

#include "core/formats/project_file.h"
#include "core/tuning/apply.h"
#include "core/tuning/tuning_export.h"
#include "core/workflows/report_json.h"

namespace cldeck::workflows {
namespace {

/// The project as its file has it. Called first, so that no search is wasted on a winner that cannot be saved.
Result<Project> projectToApplyTo(const Project& searched, const std::string& configuration)
{
    if (searched.file.empty())
        return badInput(Message::verbatim("It needs a .cldeck project to write to."));
    CLDECK_TRY(Project saved, openProject(searched.file));
    CLDECK_CHECK(checkApplicable(searched, saved, configuration));
    return saved;
}

void narrowSpace(Project& project, const TuneRequest& request)
{
    if (request.input.kernel.empty() && request.tolerance == Tolerance())
        return;
    TuningSpace space = project.tune.value_or(TuningSpace());
    space.kernel = request.input.kernel.empty() ? space.kernel : request.input.kernel;
    space.tolerance = request.tolerance == Tolerance() ? space.tolerance : request.tolerance;
    project.tune = std::move(space);
}

} // namespace

TuneReport tuneProject(const TuneRequest& request, const Supervision& supervision)
{
    return makeReport<TuneReport>([&](TuneReport& report) -> Result<> {
        const ProjectInput& input = request.input;
        for (const fs::path& file : request.exports)
            CLDECK_CHECK(at("--export", checkTuningExport(file)));
        CLDECK_TRY(const Project saved,
                   request.applyTo ? at("--apply", projectToApplyTo(input.project, *request.applyTo)) : Project());
        const auto session = input.sessionToUse();
        CLDECK_CHECK(prepareAllLaunches(input, *session, report.preparation, supervision));
        Project& project = report.preparation.project;
        const Build& build = *report.preparation.build;
        narrowSpace(project, request);
        if (request.countOnly) {
            CLDECK_TRY(const SearchSpace space, enumerateSpace(project, input.device, build, supervision.stop));
            report.candidates = space.candidates.size();
            return {};
        }

        supervision.announce(Message::tr("Tuning…"));
        const auto update = [&](const Tuning& sofar) {
            if (request.onUpdate)
                request.onUpdate(sofar);
            else
                supervision.announce(describeProgress(sofar));
        };
        CLDECK_TRY(Tuning tuning,
                   tune(*session, project, input.overlay, build, request.options, supervision.withoutOutput(), update));
        report.tuning = std::make_shared<Tuning>(std::move(tuning));
        for (const fs::path& file : request.exports)
            CLDECK_CHECK(exportTuning(*report.tuning, file));
        if (!report.tuning->best)
            return fail(Fault::Code, describeBest(*report.tuning));
        return request.applyTo ? at("--apply", saveWinner(*report.tuning, saved, *request.applyTo)) : Result<>();
    });
}

std::string formatJson(const TuneReport& report)
{
    Json document = {{"best", Json()}, {"results", Json::array()}};
    addBuild(report.preparation.build.get(), document);
    if (report.candidates)
        document["candidates"] = *report.candidates;
    if (report.tuning)
        document.update(tuningInJson(*report.tuning));
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
