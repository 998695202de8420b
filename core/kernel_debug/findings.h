// What the plugin has found, in the user's terms.
#pragma once

#include "core/kernel_debug/simulator.h"

namespace cldeck {

struct KernelFinding {
    sim::Finding found;
    std::size_t launch = 0;
    std::string kernel;
    Location place;
    Location otherPlace = {};      // If it has another side.
    std::uint64_t stepsBefore = 0; // When it was first found, as in a LaunchInstance.
    std::uint64_t iteration = 0;   // The same, from 1, through all loops around the launch. 0 without any.

    /// "out-of-bounds", "data-race" and so on.
    [[nodiscard]] const char* kindName() const;
    /// "line 4 writes o[1000]; o holds 1000 floats; work-item 1000"
    [[nodiscard]] Message describe() const;
    /// With a note at its other side.
    [[nodiscard]] Diagnostic asDiagnostic() const;
};

KernelFinding locateFinding(const Simulator& simulator, std::size_t launch, sim::Finding found);

} // namespace cldeck
