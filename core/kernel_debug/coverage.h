// Runs all of a launch's work-groups in the simulator, or a sample of them, and says which it was.
#pragma once

#include "core/kernel_debug/simulator.h"

namespace cldeck {

/// What each launch may take without Sampling::all, over all iterations of its loops.
constexpr std::uint64_t instructionBudget = 40'000'000;

struct Sampling {
    static constexpr std::uint64_t all = ~std::uint64_t{0};

    /// Of each launch. Without it, as many as take a few seconds.
    std::optional<std::uint64_t> groups = {};
    std::string kernel = {}; // Only its launches.
    std::function<void(const std::string& kernel, std::uint64_t done, std::uint64_t total)> onProgress = {};
};

struct Coverage {
    std::string kernel;
    std::uint64_t groupsRun = 0; // In each iteration.
    std::uint64_t groupsTotal = 0;
    Sizes local = {};
    std::uint64_t iterationsRun = 0; // The first so many of its loops.
    std::uint64_t iterationsTotal = 1;
    std::vector<Message> gaps = {};    // What else was not covered, each as a phrase.
    std::optional<Error> failure = {}; // Why none ran, or no more.

    [[nodiscard]] bool isSample() const { return groupsRun < groupsTotal || iterationsRun < iterationsTotal; }
    [[nodiscard]] bool isWhole() const { return !isSample() && gaps.empty() && !failure; }
};

/// Only a stop is an error. Any other failure is in the coverage, and the outcome is then empty.
Result<std::pair<Coverage, sim::Outcome>> simulateInstance(Simulator& simulator, const LaunchInstance& instance,
                                                           sim::Purpose purpose, const Sampling& sampling,
                                                           const Supervision& supervision);
/// Of a launch of which nothing has run.
Coverage emptyCoverage(const Simulator& simulator, std::size_t launch);

/// "saxpy: all work-groups (16384, of size 64).", and a sentence for each thing that was left out.
Message describeCoverage(const Coverage& coverage);

} // namespace cldeck
