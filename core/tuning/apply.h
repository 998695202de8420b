// Takes a candidate into the project and its sources, but only as it was verified.
#pragma once

#include "core/tuning/tuning.h"

namespace cldeck {

struct AppliedCandidate {
    Project project;
    Overlay sources; // Those whose #define lines change.
};

/// Refuses if anything but the tuned values has changed since the search.
Result<AppliedCandidate> applyCandidate(const Tuning& tuning, std::size_t candidate, const Project& project,
                                        const Overlay& overlay);

/// Before a search whose winner is to be saved. `searched` must be the `saved` project, with one of its configurations.
Result<> checkApplicable(const Project& searched, Project saved, const std::string& configuration);

/// Writes the winner into the project's file, which must still be `saved`, and into its sources. With a configuration,
/// it refuses a winner that needs more than other options.
Result<> saveWinner(const Tuning& tuning, const Project& saved, const std::string& configuration);

} // namespace cldeck
