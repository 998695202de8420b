// Looks for memory faults, races, uninitialized values and divergent barriers in each launch of a project.
#pragma once

#include "core/kernel_debug/coverage.h"
#include "core/kernel_debug/findings.h"

namespace cldeck {

struct CheckResult {
    std::vector<Coverage> launches;
    std::vector<KernelFinding> findings; // In the order in which the launches ran, then by line.
    std::string onlyKernel = {};         // Set if the launches of other kernels were left out.

    /// The error of the first launch whose simulation failed.
    [[nodiscard]] std::optional<Error> failure() const;
    /// A summary with the number of findings. Only a complete check is called clean.
    [[nodiscard]] Message verdict() const;
};

Result<CheckResult> checkKernels(SimulationInput input, const Sampling& sampling, const Supervision& supervision);

} // namespace cldeck
