// Turns the sizes that a project has changed since its extraction into overrides.
#pragma once

#include "core/overrides/overrides.h"
#include "core/trace/format/trace.h"

namespace cldeck {

struct EditedLaunches {
    const Project& project; // With the values that its source gives the tuned defines.
    const Project& extracted;
    std::span<const Kernel> kernels;
    const trace::Trace* trace = nullptr; // It tells the arguments of the other launches with the same sizes.
    std::pair<std::uint64_t, std::uint64_t> launches = {}; // The first and the last that were extracted from it.
};

/// One override for each launch that needs one, with the programs and the device of `common`. Sizes that are
/// expressions of the arguments hold for any launch; others for the recorded sizes alone.
Result<Overrides> overridesOfLaunches(const EditedLaunches& edit, const Override& common);

/// Whether any size differs in its text, which is needed for it to differ in its value.
bool hasOtherSizes(const Project& project, const Project& extracted);
bool hasOtherValues(const Project& project, const Project& extracted);
/// The project with the sizes that it was extracted with.
Project withExtractedSizes(Project project, const Project& extracted);

} // namespace cldeck
