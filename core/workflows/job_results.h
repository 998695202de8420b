// Reads the run and tuning reports that a batch job has left. The parts of a tuning are merged, device by device.
#pragma once

#include "core/cluster/batch_jobs.h"

namespace cldeck::workflows {

/// For a run, its JSON report unchanged. For a tuning, "devices[]", each with "best" and "results[]" as in tune's JSON.
Json mergedResults(const BatchJob& job);

struct JobLine {
    Message subject; // A launch, a variable or a candidate.
    std::optional<double> nanoseconds = {};
    Message remark = {};
    bool failed = false;
    std::vector<JobLine> parts = {};
};

/// The merged results for display: a line for each device, with its details below.
std::vector<JobLine> describeResults(const BatchJob& job);

} // namespace cldeck::workflows
