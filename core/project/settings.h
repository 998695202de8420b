// Resolves a project's parameters and tuned defines to numbers, and its options to the text that a driver gets.
#pragma once

#include "core/data/expression.h"
#include "core/model/plan.h"
#include "core/model/program.h"
#include "core/model/project.h"

#include <array>

namespace cldeck {

struct ResolvedSettings {
    std::vector<Constant> constants;
    std::string options;
};

/// With the `kernels`, the tuned launch's local size may name their parameters.
Result<ResolvedSettings> resolveSettings(const Project& project, std::span<const Kernel> kernels = {});

void setLocalConstants(std::vector<Constant>& constants, const Sizes& local);
/// The first launch of the kernel that `tune` names, or else of any. Null if there is none.
const Launch* tunedLaunch(const Project& project);

/// A launch's sizes may name its kernel's integer parameters, unless a constant has that name. Returns those that have
/// a value, with their positions.
std::vector<std::pair<std::size_t, Constant>> integerArgumentsOf(const Launch& launch, const Kernel* kernel,
                                                                 std::span<const Constant> constants);
std::vector<Constant> withArguments(std::vector<Constant> constants, const Launch& launch, const Kernel* kernel);

/// Switches the project to the options of the named configuration.
Result<> useConfiguration(Project& project, std::string_view name);

/// Replaces the tolerance of every floating-point expectation. Does nothing if `tolerance` is empty.
void overrideTolerance(Project& project, const Tolerance& tolerance);

/// Applies "NAME=VALUE" to a parameter that the project has.
Result<> overrideSetting(Project& project, std::string_view assignment);

} // namespace cldeck
