// Proposes sizes and arguments for a kernel, from its signature and the way that it uses its parameters.
#pragma once

#include "core/compiler/build.h"
#include "core/model/device.h"
#include "core/model/project.h"

namespace cldeck {

struct Guess {
    Launch launch;
    std::vector<Variable> variables; // Named after their parameters.
    std::vector<Setting> settings;
};

/// One guess for each of the build's kernels. A parameter that cannot be generated gets a null argument.
/// `expanded` has the program's functions as libclang has parsed them, if it could.
std::vector<Guess> guessLaunches(const Build& build, const Device& device, std::string_view expanded = {});

bool canGenerate(const Parameter& parameter);
/// Whether a kernel's parameters can all be generated.
bool canGuess(const Kernel& kernel);

} // namespace cldeck
