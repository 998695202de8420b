// The candidates that a project's `tune` section stands for on one device.
#pragma once

#include "core/base/lookup.h"
#include "core/compiler/build.h"
#include "core/compiler/source_defines.h"
#include "core/model/device.h"
#include "core/model/plan.h"
#include "core/model/project.h"

#include <stop_token>

namespace cldeck {

/// The baseline's value for a name that the source defines in several ways, so that only the compiler knows it.
constexpr std::string_view valueAsWritten = "(as written)";

struct Candidate {
    Sizes local;                     // Empty leaves the local size to the driver.
    std::vector<std::string> values; // One for each of the space's defines. It may be `valueAsWritten`.
    std::string options = {};

    bool operator==(const Candidate&) const = default;
};

struct SearchSpace {
    TuningSpace wanted;
    std::string kernel;      // The kernel whose local size is meant.
    bool tunesLocal = false; // If not, each candidate has the local size that the project's expressions give it.
    std::size_t dimensions = 1;
    std::vector<Candidate> candidates = {}; // The first is the project as it stands: the baseline.
    Project project = {};                   // The project as it was searched. `files` has the texts of its files.
    std::vector<SourceFile> files = {};
    std::vector<std::string> varying = {}; // The tuned names, and the parameters and variables that depend on them.
    std::vector<DefineSite> idleDefines = {};

    /// The names of the tuned parameters: the defines, then local_x and so on, then "options" if they vary.
    [[nodiscard]] std::vector<std::string> parameters() const;
    /// The candidate's values, in the order of parameters().
    [[nodiscard]] std::vector<std::string> valuesOf(const Candidate& candidate) const;
    /// A label that is unique to the candidate, such as "TILE=16 local=16×16".
    [[nodiscard]] std::string label(const Candidate& candidate) const;
    [[nodiscard]] Result<> apply(const Candidate& candidate, Project& target) const;
    /// The new text of each source whose own #define lines the candidate changes.
    [[nodiscard]] Overlay editedSources(const Candidate& candidate, std::span<const SourceFile> sources) const;
    /// Whether an expression's value, or a variable's size, contents or expectation, can differ between candidates.
    [[nodiscard]] bool varies(std::string_view expression) const;
    [[nodiscard]] bool varies(const Variable& variable) const { return holds(varying, variable.name); }
};

/// `build` is the project's own. A tuned name that nothing uses is refused.
Result<SearchSpace> enumerateSpace(const Project& project, const Device& device, const Build& build,
                                   const std::stop_token& stop = {}, std::vector<DefineSite> idleDefines = {});

/// The longest of the alternatives that the options have already, word for word.
std::string alternativeIn(const std::string& options, const std::vector<std::string>& alternatives);

/// Values to try for a define that has this one now, which comes first. Just that, unless it is a small whole number.
std::vector<std::string> suggestValues(const std::string& present);

/// What a line of source defines, with values to try. Nothing unless it is the #define of a value.
std::optional<TunedDefine> defineToTune(std::string_view line);

/// The distinct values in their natural order: numbers by size, after any other text.
std::vector<std::string> sortedValues(std::vector<std::string> values);

} // namespace cldeck
