// Keeps a project's launches in step with its kernels: guesses are made anew, and what the user chose is kept.
#pragma once

#include "core/project/guess.h"

namespace cldeck {

void addLaunch(Project& project, const Guess& guess);

/// Call after a successful build. `previous` names the kernels of the successful build before it, if there was one.
void reconcile(Project& project, const Build& build, const std::vector<Guess>& guesses,
               const std::vector<std::string>& previous);

/// Drops the guessed variables and parameters that nothing uses any more.
void pruneGuesses(Project& project);

/// Whether the user has chosen nothing in the launch or its variables.
bool isUntouched(const Launch& launch, const Project& project);
/// Drops the provisional launches that are untouched, but for that kernel's.
void dropIdleLaunches(Project& project, const std::string& except = {});
/// Appends the kernel to the pipeline, with the arguments that it has been given if it has a launch outside it.
void addToPipeline(Project& project, const Guess& guess);
/// For the kernel that the user turns to. If the project does not launch it, it gets a launch that is not enabled.
void provideLaunch(Project& project, const Guess& guess);

} // namespace cldeck
