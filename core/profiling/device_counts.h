// Counts what each line of a launch costs on the real device, for all of its work-items.
#pragma once

#include "core/profiling/line_profile.h"

namespace cldeck {

/// `plan` is for the `original` build. The session is left with another program.
Result<LaunchCost> countOnDevice(Session& session, const Build& original, RunPlan plan, const LaunchInstance& instance,
                                 const Supervision& supervision);

} // namespace cldeck
