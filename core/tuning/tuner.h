// Searches a project's space for the fastest candidate that is correct.
#pragma once

#include "core/run/session.h"
#include "core/tuning/tuning.h"

namespace cldeck {

/// A space of more candidates than this gets a guided search.
constexpr std::size_t exhaustiveLimit = 100;
constexpr double defaultBudget = 60;

struct TuneOptions {
    std::optional<double> budget = {};   // Seconds until the final races begin.
    double guidedBudget = defaultBudget; // The budget of a guided search, unless one is given above.
    bool exhaustive = false;
    bool restart = false; // Forgets the saved results.
    std::size_t jobs = 0; // Workers that build in parallel; 0 for one per core.
    std::uint64_t seed = 0;
    std::size_t part = 0; // Which of `parts` shares of the space to search. Each includes the baseline.
    std::size_t parts = 1;
};

/// `build` is the project's own, on this session. `onProgress` is first called before any candidate is tried.
Result<Tuning> tune(Session& session, const Project& project, const Overlay& overlay, const Build& build,
                    const TuneOptions& options, const Supervision& supervision,
                    const std::function<void(const Tuning&)>& onProgress);

} // namespace cldeck
