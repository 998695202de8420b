// Timing two runs of a project's history again, interleaved, to establish whether one is faster.
#pragma once

#include "core/run/run_history.h"
#include "core/workflows/project_input.h"

namespace cldeck::workflows {

struct RetimeRequest {
    Project opened; // Gives the runs their file and folder.
    Device device;
    PastRun before;
    PastRun after;
};

/// The speed-up of `after`, which is 1 for a tie. Nothing if the time or the memory does not suffice to tell.
Result<std::optional<double>> retimeRuns(const RetimeRequest& request, const Supervision& supervision);

} // namespace cldeck::workflows
