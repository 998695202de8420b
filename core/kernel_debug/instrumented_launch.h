// Builds and launches a kernel's instrumented copy, which writes what it observes to one more buffer.
#pragma once

#include "core/kernel_debug/simulator.h"

namespace cldeck {

struct InstrumentedBuild {
    /// The whole program with the copy in it, which may have failed to build. Null if the rewriter made no copy.
    std::shared_ptr<const Build> build;
    Instrumented code = {};
    std::uint64_t firstUnit = 0; // The bundle's unit that `code` calls unit 0.

    /// A line that `code` names, in the user's files. `original` is the bundle that was instrumented.
    [[nodiscard]] Location locate(const Bundle& original, const SourceLine& line) const;
    /// Why `build` is not ok.
    [[nodiscard]] Message firstError() const;
};

Result<InstrumentedBuild> buildInstrumented(Session& session, Bundle bundle, const std::string& kernel,
                                            Instrumentation kind, std::optional<ProbePoint> probe,
                                            const Supervision& supervision);

/// Runs the plan as far as this instance, which the copy takes. The copy's buffer is the last of the result's plan.
/// It has `words` uints, of which the first are `header` and the others 0.
Result<RunResult> runInstrumented(Session& session, RunPlan plan, const Build& build, const LaunchInstance& instance,
                                  std::span<const std::uint32_t> header, std::uint64_t words,
                                  const Supervision& supervision);

} // namespace cldeck
