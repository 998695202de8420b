#include "core/simulation/coverage.h"

#include "core/simulation/geometry.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

constexpr std::uint64_t instructionBudget = 40'000'000;

Result<sim::Outcome> runSample(Simulator& simulator, const Coverage& coverage, sim::Purpose purpose,
                               const Sampling& sampling, Supervision supervision)
{
    const auto run = [&](std::uint64_t wanted) {
        const std::uint64_t groups = std::min(std::max<std::uint64_t>(wanted, 2), coverage.groupsTotal);
        supervision.onActivity = [&, groups](const protocol::Activity& activity) {
            if (sampling.onProgress && activity.groups > 0)
                sampling.onProgress(coverage.kernel, activity.groups, groups);
        };
        return simulator.runThrough({purpose, groups == coverage.groupsTotal
                                                  ? std::vector<std::uint64_t>()
                                                  : sampleGroups(coverage.groupsTotal, groups)},
                                    supervision);
    };
    if (sampling.groups)
        return run(*sampling.groups);
    // By instructions and not by the clock, so that the same project always gets the same sample.
    CLDECK_TRY(sim::Outcome pilot, run(2));
    const std::uint64_t affordable = instructionBudget * pilot.groups / std::max<std::uint64_t>(pilot.instructions, 1);
    return pilot.groups == coverage.groupsTotal || affordable <= pilot.groups ? pilot : run(affordable);
}

} // namespace

Coverage failedCoverage(const Simulator& simulator, const Turn& turn, Error why)
{
    const LaunchPlan& launch = simulator.plan().launches.at(turn.launch);
    return {launch.kernel, 0, groupCount(launch), launch.local, turn.repeats, std::move(why)};
}

Result<std::pair<Coverage, sim::Outcome>> simulateTurn(Simulator& simulator, const Turn& turn, sim::Purpose purpose,
                                                       const Sampling& sampling, const Supervision& supervision,
                                                       bool safe)
{
    Coverage coverage = failedCoverage(simulator, turn, {});
    auto outcome = simulator.stage(turn, supervision, safe).and_then([&] {
        return runSample(simulator, coverage, purpose, sampling, supervision);
    });
    if (!outcome && outcome.error().fault == Fault::Stopped)
        return fail(outcome.error());
    coverage.failure = outcome ? std::nullopt : std::optional(outcome.error());
    coverage.groupsRun = outcome ? outcome->groups : 0;
    return std::pair(std::move(coverage), std::move(outcome).value_or(sim::Outcome()));
}

Message describeCoverage(const Coverage& coverage)
{
    if (coverage.failure)
        return Message::tr("%1 was not simulated. %2").with(coverage.kernel, coverage.failure->message);
    const std::string local = fmt::to_string(fmt::join(coverage.local, " × "));
    const Message extent =
        coverage.groupsRun == coverage.groupsTotal
            ? Message::tr("%1: all work-groups (%2, of size %3).").with(coverage.kernel, coverage.groupsTotal, local)
            : Message::tr("%1: only a sample of the work-groups (%2 of %3, of size %4), with the first and the last.")
                  .with(coverage.kernel, coverage.groupsRun, coverage.groupsTotal, local);
    return joined(extent, " ", coverage.firstTurnOnly ? Message::tr("Only the first turn of its loop.") : Message());
}

} // namespace cldeck
