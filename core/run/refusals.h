// Explains, with its numbers, why a launch cannot run or did not.
#pragma once

#include "core/compiler/build.h"
#include "core/model/device.h"
#include "core/model/plan.h"

namespace cldeck {

/// Refuses a launch that is certain to be illegal, since some drivers would abort on it, or run it silently.
Result<> checkLaunch(const LaunchPlan& launch, const Kernel& kernel, const Device& device, const Bundle& bundle);

Error explainRefusal(const Refusal& refusal, const RunPlan& plan, const Build& build);
Message explainOverrun(const Overrun& overrun, const RunPlan& plan, const Build& build);

} // namespace cldeck
