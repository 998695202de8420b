// Applies a candidate to the project and its sources, but only as it was verified.
#pragma once

#include "core/tuning/tuning.h"

namespace cldeck {

struct AppliedCandidate {
    Project project;
    Overlay sources; // The sources whose #define lines change.
};

/// Refuses if anything but the tuned values has changed since the search.
/// If the search ran one kernel alone, `searchedPart` is the project as narrowSteps() leaves it now.
Result<AppliedCandidate> applyCandidate(const Tuning& tuning, std::size_t candidate, const Project& project,
                                        const Overlay& overlay, const Project* searchedPart = nullptr);

/// Call before a search whose winner is to be saved. Fails unless `searched` is the `saved` project, in the named
/// configuration if there is one.
Result<> checkApplicable(const Project& searched, Project saved, const std::string& configuration);

/// Writes the winner into the project's file, which must still equal `saved`, and into its sources. With a
/// configuration, it refuses a winner that changes more than the options.
Result<> saveWinner(const Tuning& tuning, const Project& saved, const std::string& configuration);

} // namespace cldeck
