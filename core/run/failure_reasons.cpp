#include "core/run/failure_reasons.h"

#include <fmt/format.h>

namespace cldeck {

Message whyNotBuilt(const Build& build)
{
    const auto error = std::ranges::find(build.diagnostics, Severity::Error, &Diagnostic::severity);
    if (error == build.diagnostics.end())
        return build.unexplained;
    return joined(Message::verbatim(
                      fmt::format("{}:{}", fs::path(error->location.file).filename().string(), error->location.line)),
                  ": ", error->message);
}

Message whyWrong(const RunResult& run)
{
    const auto failed = std::ranges::find_if_not(run.checks, &Check::ok);
    return !run.finding.empty() || failed == run.checks.end() ? run.finding : describeCheck(*failed);
}

Result<std::shared_ptr<const Build>> buildOrFail(Session& session, const Project& project, const Overlay& overlay,
                                                 const Supervision& supervision)
{
    CLDECK_TRY(auto bundle, bundleProject(project, overlay));
    CLDECK_TRY(auto build, session.build(std::move(bundle), supervision));
    if (!build->ok)
        return fail(Fault::Code, whyNotBuilt(*build));
    return build;
}

Result<RunResult> buildAndMeasure(Session& session, const Project& project, const Overlay& overlay,
                                  const Supervision& supervision)
{
    CLDECK_TRY(const auto build, buildOrFail(session, project, overlay, supervision));
    CLDECK_TRY(RunResult run, session.run(project, *build, supervision));
    CLDECK_TRY(run.timings, session.measure(run, {}, supervision));
    return run;
}

} // namespace cldeck
