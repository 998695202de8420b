#include "core/workflows/export.h"

#include "core/workflows/report_json.h"

namespace cldeck::workflows {

ExportReport exportProject(const ExportRequest& request, const Supervision& supervision)
{
    return makeReport<ExportReport>([&](ExportReport& report) -> Result<> {
        const ProjectInput& input = request.input;
        const Message writing = Message::tr("Writing %1…").with(request.folder.string());
        if (const auto* job = std::get_if<JobRequest>(&request.form)) {
            supervision.announce(writing);
            CLDECK_TRY(const Project project, projectToSend(input));
            CLDECK_TRY(report.files, exportJob(project, input.overlay, *job, request.folder, request.force));
            return {};
        }
        const auto session = input.sessionToUse();
        CLDECK_CHECK(prepare(input, *session, report.preparation, supervision));
        supervision.announce(writing);
        const Build& build = *report.preparation.build;
        CLDECK_TRY(RunPlan plan, session->plan(report.preparation.project, build, supervision));
        CLDECK_TRY(report.files, exportProgram(std::move(plan), build, std::get<HostLanguage>(request.form),
                                               request.folder, request.force));
        return {};
    });
}

std::string formatJson(const ExportReport& report)
{
    Json document = Json::object();
    addBuild(report.preparation.build.get(), document);
    if (!report.files.empty())
        document["files"] = report.files;
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
