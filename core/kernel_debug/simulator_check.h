// Looks for memory faults, races, uninitialized values and divergent barriers in each launch of a project, by
// simulating it.
#pragma once

#include "core/kernel_debug/coverage.h"

namespace cldeck {

struct SimulatorCheck {
    std::vector<Coverage> launches;
    std::vector<KernelFinding> findings; // In the order in which the launches ran, then by line.
};

Result<SimulatorCheck> checkInSimulator(SimulationInput input, const Sampling& sampling,
                                        const Supervision& supervision);

} // namespace cldeck
