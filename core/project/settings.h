// Resolves a project's parameters and tuned defines to numbers, and its options to the text that a driver gets.
#pragma once

#include "core/data/expression.h"
#include "core/model/plan.h"
#include "core/model/project.h"

#include <array>

namespace cldeck {

struct ResolvedSettings {
    std::vector<Constant> constants;
    std::string options;
};

Result<ResolvedSettings> resolveSettings(const Project& project);

/// In a project with `tune`, these are constants: the local size of the tuned launch, or 1 where it has none.
inline constexpr std::array localNames = {"local_x", "local_y", "local_z"};
void setLocalConstants(std::vector<Constant>& constants, const Sizes& local);
/// The first launch of the kernel that `tune` names, or else of any. Null if there is none.
const Launch* tunedLaunch(const Project& project);

/// Switches the project to the options of the named configuration.
Result<> useConfiguration(Project& project, std::string_view name);

/// Replaces the tolerance of every floating-point expectation. Does nothing if `tolerance` is empty.
void overrideTolerance(Project& project, const Tolerance& tolerance);

/// Applies "NAME=VALUE" to a parameter that the project has.
Result<> overrideSetting(Project& project, std::string_view assignment);

} // namespace cldeck
