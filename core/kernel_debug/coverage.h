// Runs all of a launch's work-groups in the simulator, or a sample of them, and reports what was covered.
#pragma once

#include "core/kernel_debug/simulator.h"

namespace cldeck {

/// The instructions that each launch may take without Sampling::all, over all iterations of its loops.
constexpr std::uint64_t instructionBudget = 40'000'000;

struct Sampling {
    static constexpr std::uint64_t all = ~std::uint64_t{0};

    /// How many work-groups of each launch to run. If unset, as many as take a few seconds.
    std::optional<std::uint64_t> groups = {};
    std::string kernel = {}; // If set, only this kernel's launches are simulated.
    std::function<void(const std::string& kernel, std::uint64_t done, std::uint64_t total)> onProgress = {};
};

struct Coverage {
    std::string kernel;
    std::uint64_t groupsRun = 0; // The work-groups that ran in each iteration.
    std::uint64_t groupsTotal = 0;
    Sizes local = {};
    std::uint64_t iterationsRun = 0; // How many iterations of the enclosing loops ran, from the first.
    std::uint64_t iterationsTotal = 1;
    std::vector<Message> gaps = {};    // What else was not covered, each as a phrase.
    std::optional<Error> failure = {}; // Why the simulation did not start, or did not go on.

    [[nodiscard]] bool isSample() const { return groupsRun < groupsTotal || iterationsRun < iterationsTotal; }
    [[nodiscard]] bool isWhole() const { return !isSample() && gaps.empty() && !failure; }
};

/// Only a stop is an error. Any other failure is in the coverage, and the outcome is then empty.
Result<std::pair<Coverage, sim::Outcome>> simulateInstance(Simulator& simulator, const LaunchInstance& instance,
                                                           sim::Purpose purpose, const Sampling& sampling,
                                                           const Supervision& supervision);
/// The coverage of a launch of which nothing has run.
Coverage emptyCoverage(const Simulator& simulator, std::size_t launch);

/// "saxpy: all work-groups (16384, of size 64).", and a sentence for each thing that was left out.
Message describeCoverage(const Coverage& coverage);

} // namespace cldeck
