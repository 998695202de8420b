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

/// For a run from the command line. With a kernel's name, only its launches and their variables stay. Launches are
/// guessed if there are none. Returns the kernels that were left out because they cannot be guessed.
Result<std::vector<std::string>> chooseLaunches(Project& project, const Build& build, const Device& device,
                                                const std::string& kernel);

} // namespace cldeck
