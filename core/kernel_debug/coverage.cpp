#include "core/kernel_debug/coverage.h"

#include "core/kernel_debug/geometry.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

Message describeSimulatorGap(sim::Gap gap)
{
    switch (gap) {
    case sim::Gap::Union:
        return Message::tr("uninitialized values in unions");
    case sim::Gap::WriteThroughConst:
        return Message::tr("data races on an argument that is const and yet written");
    case sim::Gap::ProgramScopeVariable:
        return Message::tr("data races on program-scope variables, and the values that earlier launches leave in them");
    default:
        return Message::tr("whether each access to a buffer that arguments share stays within its own argument");
    }
}

Message describeIterations(const Coverage& coverage)
{
    if (coverage.iterationsTotal == 1)
        return {};
    if (coverage.iterationsRun == coverage.iterationsTotal)
        return Message::tr("In all iterations of its loop (%1).").with(coverage.iterationsTotal);
    return Message::tr("Only in the first iterations of its loop (%1 of %2).")
        .with(coverage.iterationsRun, coverage.iterationsTotal);
}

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
    // The sample is sized by instructions and not by the clock, so that the same project always gets the same one.
    CLDECK_TRY(sim::Outcome pilot, run(2));
    const std::uint64_t fittingBufferSize =
        instructionBudget * pilot.groups / std::max<std::uint64_t>(pilot.instructions, 1);
    return pilot.groups == coverage.groupsTotal || fittingBufferSize <= pilot.groups ? pilot : run(fittingBufferSize);
}

} // namespace

Coverage emptyCoverage(const Simulator& simulator, std::size_t launch)
{
    const LaunchPlan& plan = simulator.plan().launches.at(launch);
    return {plan.kernel,
            0,
            groupCount(plan),
            plan.local,
            0,
            iterationsOf(simulator.plan(), launch),
            simulator.gapsOf(launch)};
}

Result<std::pair<Coverage, sim::Outcome>> simulateInstance(Simulator& simulator, const LaunchInstance& instance,
                                                           sim::Purpose purpose, const Sampling& sampling,
                                                           const Supervision& supervision)
{
    Coverage coverage = emptyCoverage(simulator, instance.launch);
    auto outcome = simulator.stage(instance, supervision).and_then([&] {
        return runSample(simulator, coverage, purpose, sampling, supervision);
    });
    if (!outcome && outcome.error().fault == Fault::Stopped)
        return fail(outcome.error());
    if (!outcome) {
        coverage.failure = outcome.error();
        return std::pair(std::move(coverage), sim::Outcome());
    }
    coverage.groupsRun = outcome->groups;
    coverage.iterationsRun = 1;
    std::ranges::sort(outcome->gaps);
    std::ranges::transform(outcome->gaps, std::back_inserter(coverage.gaps), describeSimulatorGap);
    return std::pair(std::move(coverage), std::move(*outcome));
}

Message describeCoverage(const Coverage& coverage)
{
    if (coverage.failure && coverage.iterationsRun == 0)
        return Message::tr("%1 was not simulated. %2").with(coverage.kernel, coverage.failure->message);
    const std::string local = fmt::to_string(fmt::join(coverage.local, " × "));
    const Message extent =
        coverage.groupsRun == coverage.groupsTotal
            ? Message::tr("%1: all work-groups (%2, of size %3).").with(coverage.kernel, coverage.groupsTotal, local)
            : Message::tr("%1: only a sample of the work-groups (%2 of %3, of size %4), with the first and the last.")
                  .with(coverage.kernel, coverage.groupsRun, coverage.groupsTotal, local);
    Message text = joined(extent, " ", describeIterations(coverage));
    if (coverage.failure)
        text = joined(text, " ", Message::tr("The next was not simulated. %1").with(coverage.failure->message));
    for (const Message& gap : coverage.gaps)
        text = joined(text, " ", Message::tr("Not covered: %1.").with(gap));
    return text;
}

} // namespace cldeck
