// Resolves a project's parameters and tuned defines to numbers, and its options to the text that a driver gets.
#pragma once

#include "core/data/expression.h"
#include "core/model/project.h"

namespace cldeck {

struct ResolvedSettings {
    std::vector<Constant> constants;
    std::string options;
};

Result<ResolvedSettings> resolveSettings(const Project& project);

/// Puts the options that are kept under this name into use.
Result<> useConfiguration(Project& project, std::string_view name);

/// Applies "NAME=VALUE" to a parameter that the project has.
Result<> overrideSetting(Project& project, std::string_view assignment);

} // namespace cldeck
