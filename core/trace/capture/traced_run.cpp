#include "core/trace/capture/traced_run.h"

namespace cldeck {

Result<> withTracedSession(const Device& device, const RecordOptions& options, const std::string& title,
                           const std::function<Result<>(Session&)>& work)
{
    Invocation worker{{"cldeck-worker", title}};
    CLDECK_TRY(auto recording, Recording::create(options, worker));
    const auto outcome = [&] {
        Session session(device, worker.environment);
        return work(session);
    }();
    recording.finish({});
    return outcome;
}

Result<std::optional<Error>> traceProject(const Project& project, const Bundle& bundle, const Device& device,
                                          const RecordOptions& options, const Supervision& supervision)
{
    const auto run = [&](Session& session) -> Result<> {
        CLDECK_TRY(const auto build, session.build(bundle, supervision));
        if (!build->ok)
            return {};
        CLDECK_TRY(const auto result, session.run(project, *build, supervision));
        CLDECK_CHECK(session.measure(result, 3, supervision));
        return {};
    };
    std::optional<Error> failure;
    CLDECK_CHECK(withTracedSession(
        device, options, project.file.empty() ? project.sources.front() : project.file.string(), [&](Session& session) {
            if (const auto outcome = run(session); !outcome)
                failure = outcome.error();
            return Result<>();
        }));
    return failure;
}

} // namespace cldeck
