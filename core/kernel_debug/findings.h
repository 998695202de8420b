// The simulator plugin's findings, with source locations and messages for the user.
#pragma once

#include "core/kernel_debug/simulator.h"

namespace cldeck {

struct KernelFinding {
    sim::Finding found;
    std::size_t launch = 0;
    std::string kernel;
    Location place;
    Location otherPlace = {};      // The second location, if any, such as the other access of a data race.
    std::uint64_t stepsBefore = 0; // Where it was first found, counted as in LaunchInstance.
    std::uint64_t iteration = 0;   // Its iteration then, from 1, through all loops around the launch; 0 without a loop.

    /// "out-of-bounds", "data-race" and so on.
    [[nodiscard]] const char* kindName() const;
    /// "line 4 writes o[1000]; o holds 1000 floats; work-item 1000"
    [[nodiscard]] Message describe() const;
    /// The diagnostic has a note at `otherPlace`, if there is one.
    [[nodiscard]] Diagnostic asDiagnostic() const;
};

KernelFinding locateFinding(const Simulator& simulator, std::size_t launch, sim::Finding found);

} // namespace cldeck
