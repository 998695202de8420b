// Looks for memory faults, races, uninitialized values and divergent barriers in each launch of a project.
#pragma once

#include "core/kernel_debug/coverage.h"
#include "core/kernel_debug/findings.h"

namespace cldeck {

struct CheckResult {
    std::vector<Coverage> launches;
    std::vector<KernelFinding> findings; // In the order in which the launches ran, then by line.
    std::string onlyKernel = {};         // Set if the launches of other kernels were left out.

    /// That of the first launch that was not simulated.
    [[nodiscard]] std::optional<Error> failure() const;
    /// How many findings there are. Only a check of everything is called clean.
    [[nodiscard]] Message verdict() const;
};

Result<CheckResult> checkKernels(SimulationInput input, const Sampling& sampling, const Supervision& supervision);

} // namespace cldeck
