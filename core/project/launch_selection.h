// Decides which of a project's steps a run takes: its pipeline, or the launches of one kernel.
#pragma once

#include "core/project/guess.h"

namespace cldeck {

/// Whether an enabled step launches the kernel; or with an empty name, any kernel.
bool isInPipeline(const Project& project, const std::string& kernel = {});

/// The positions of the steps that narrowSteps() leaves.
std::vector<std::size_t> stepsThatRun(const Project& project, const std::string& kernel);

/// Leaves only the enabled steps, and drops the variables that only the others use.
void dropDisabledSteps(Project& project);

/// Leaves the steps that run: with a kernel's name its launches, even if they are not enabled, and else the pipeline.
void narrowSteps(Project& project, const Build& build, const std::string& kernel);

using GuessSource = std::function<Result<std::vector<Guess>>()>;
/// Narrows the steps, and guesses launches if none are left. Returns the kernels that were left out because their
/// arguments cannot be generated.
Result<std::vector<std::string>> chooseLaunches(Project& project, const Build& build, const std::string& kernel,
                                                const GuessSource& guess);

} // namespace cldeck
