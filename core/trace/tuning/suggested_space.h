// Finds what can vary in an extracted launch, without knowing its application.
#pragma once

#include "core/compiler/build.h"
#include "core/model/project.h"
#include "core/overrides/overrides.h"
#include "core/tuning/space.h"

namespace cldeck {

struct LaunchFacts {
    LaunchSizes sizes;
    Sizes integers = {}; // The greatest value of each integer argument in such launches.
    bool dependsOnLocalSize = true;
    bool mayRelaxMath = false;
};

/// Gives the project a tuning space, whose baseline is the launch as it was. Nothing if nothing can vary.
std::optional<Project> withSuggestedSpace(Project project, const Build& build, const LaunchFacts& facts);

/// As in "TILE 16 → 32".
std::vector<std::string> changedConstants(const SearchSpace& space, const Candidate& candidate);

/// The extracted project with a candidate of that space in it, and with plain numbers for its sizes.
Result<Project> withCandidate(Project extracted, const SearchSpace& space, const Candidate& candidate);

} // namespace cldeck
