// The candidates that a project's `tune` section stands for on one device.
#pragma once

#include "core/model/device.h"
#include "core/model/plan.h"
#include "core/model/program.h"
#include "core/model/project.h"

#include <stop_token>

namespace cldeck {

struct Candidate {
    Sizes local;                     // Empty leaves it to the driver.
    std::vector<std::string> values; // One for each of the space's defines.
    std::string options = {};

    bool operator==(const Candidate&) const = default;
};

struct SearchSpace {
    TuningSpace wanted;
    std::string kernel;      // The one whose local size is meant.
    bool tunesLocal = false; // If not, each candidate has the local size that the project's expressions give it.
    std::size_t dimensions = 1;
    std::vector<Candidate> candidates = {}; // The first is the project as it stands: the baseline.

    /// The defines, then local_x and so on, then "options" if they vary.
    [[nodiscard]] std::vector<std::string> parameters() const;
    /// In the same order.
    [[nodiscard]] std::vector<std::string> valuesOf(const Candidate& candidate) const;
    /// "TILE=16 local=16×16". It tells a candidate from all others.
    [[nodiscard]] std::string label(const Candidate& candidate) const;
    [[nodiscard]] Result<> apply(const Candidate& candidate, Project& project) const;
};

/// `kernels` are those of the project's build.
Result<SearchSpace> enumerateSpace(const Project& project, const Device& device, const std::vector<Kernel>& kernels,
                                   const std::stop_token& stop = {});

/// Whether a variable's size or contents is an expression of this name.
bool variablesDependOn(const Project& project, std::string_view name);
/// The distinct values in their natural order: numbers by size, after any other text.
std::vector<std::string> sortedValues(std::vector<std::string> values);

} // namespace cldeck
