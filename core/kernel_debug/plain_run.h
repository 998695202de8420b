// A launch as it runs without instrumentation, to tell whether an instrumented copy has changed its result.
#pragma once

#include "core/kernel_debug/simulator.h"

namespace cldeck {

/// What a variable holds after the session's last run.
Result<Bytes> readWhole(Session& session, const RunResult& run, std::uint64_t buffer, const Supervision& supervision);

struct ResultChange {
    Message extent;           // Which variable differs, and by how much.
    bool isRepeatable = true; // False if two plain launches differ too.
};

class PlainRun {
public:
    /// Runs the plan up to and including the instance. The build and the plan must outlive the result.
    static Result<PlainRun> make(Session& session, const Build& build, const RunPlan& plan,
                                 const LaunchInstance& instance, const Supervision& supervision);

    [[nodiscard]] const RunResult& run() const { return m_run; }
    /// `copy` must be the session's last run. If its result seems to differ, the plain launch runs again, as run().
    Result<std::optional<ResultChange>> compareWith(const RunResult& copy, const Tolerance& tolerance,
                                                    const Supervision& supervision);

private:
    using Digests = std::map<std::uint64_t, Bytes>; // Of the buffers that a run has changed.

    PlainRun(Session& session, const Build& build, const RunPlan& plan, std::uint64_t steps)
        : m_session(&session), m_build(&build), m_plan(&plan), m_steps(steps)
    {
    }
    Result<Digests> launch(const Supervision& supervision);
    [[nodiscard]] Result<Digests> digestsOf(const RunResult& run, const Supervision& supervision) const;

    Session* m_session;
    const Build* m_build;
    const RunPlan* m_plan;
    std::uint64_t m_steps;
    RunResult m_run;
    Digests m_digests;
};

} // namespace cldeck
