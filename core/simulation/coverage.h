// Runs all of a launch's work-groups in the simulator, or a sample of them, and says which it was.
#pragma once

#include "core/simulation/simulator.h"

namespace cldeck {

struct Sampling {
    static constexpr std::uint64_t all = ~std::uint64_t{0};

    /// Of each launch. Without it, as many as take a few seconds.
    std::optional<std::uint64_t> groups = {};
    std::string kernel = {}; // Only its launches.
    std::function<void(const std::string& kernel, std::uint64_t done, std::uint64_t total)> onProgress = {};
};

struct Coverage {
    std::string kernel;
    std::uint64_t groupsRun = 0;
    std::uint64_t groupsTotal = 0;
    Sizes local = {};
    bool firstTurnOnly = false;
    std::optional<Error> failure = {}; // Why none ran.

    [[nodiscard]] bool isWhole() const { return groupsRun == groupsTotal && !firstTurnOnly && !failure; }
};

/// Only a stop is an error. Any other failure is in the coverage, and the outcome is then empty.
Result<std::pair<Coverage, sim::Outcome>> simulateTurn(Simulator& simulator, const Turn& turn, sim::Purpose purpose,
                                                       const Sampling& sampling, const Supervision& supervision,
                                                       bool safe = true);
Coverage failedCoverage(const Simulator& simulator, const Turn& turn, Error why);

/// "saxpy: a sample of 64 of the 16384 work-groups of 64 work-items, with the first and the last."
Message describeCoverage(const Coverage& coverage);

} // namespace cldeck
