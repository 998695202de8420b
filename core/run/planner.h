// Resolves a project against a build and a device, into a plan that a worker can run.
#pragma once

#include "core/compiler/build.h"
#include "core/model/device.h"
#include "core/model/plan.h"
#include "core/model/project.h"

namespace cldeck {

/// `layouts` has the source's own types that the variables use. An error names the key that is at fault.
Result<RunPlan> makePlan(const Project& project, const Build& build, const Device& device,
                         const std::vector<Layout>& layouts);

} // namespace cldeck
