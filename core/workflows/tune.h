// Searching for the fastest candidate that is correct.
#pragma once

#include "core/tuning/tuner.h"
#include "core/workflows/project_input.h"

namespace cldeck::workflows {

struct TuneRequest {
    ProjectInput input;       // Its kernel is the one whose local size is tuned, and whose time counts.
    Tolerance tolerance = {}; // Overrides the tuning space's tolerance.
    TuneOptions options = {};
    bool countOnly = false;
    std::vector<fs::path> exports = {};
    /// Writes the winner into the project's file, under this configuration; or under none, if the name is empty.
    std::optional<std::string> applyTo = {};
    /// First called before any candidate is tried.
    std::function<void(const Tuning&)> onUpdate = {};
};

struct TuneReport {
    Verdict verdict;
    Preparation preparation = {};
    std::optional<std::size_t> candidates = {}; // The number of candidates, if `countOnly` was set.
    std::shared_ptr<const Tuning> tuning = {};
};

TuneReport tuneProject(const TuneRequest& request, const Supervision& supervision);
std::string formatJson(const TuneReport& report);

} // namespace cldeck::workflows
