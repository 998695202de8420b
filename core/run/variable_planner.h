// The half of planning that resolves variables: their layouts, sizes, contents and expectations.
#pragma once

#include "core/model/device.h"
#include "core/model/plan.h"
#include "core/model/project.h"

namespace cldeck {

/// Fills in the plan's buffers. The plan must already have its constants.
Result<> planVariables(RunPlan& plan, const Project& project, const Device& device, const std::vector<Layout>& layouts);

} // namespace cldeck
