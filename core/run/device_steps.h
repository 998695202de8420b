// What a simulation runs on the real device: the steps before a launch, and small kernels that ask the driver
// something.
#pragma once

#include "core/run/session.h"

namespace cldeck {

/// Runs these steps of `plan` on the `variables`, which then hold the result. The plan's own contents are not used.
Result<> runSteps(Session& device, const Build& build, const RunPlan& plan, std::span<const StepPlan* const> steps,
                  std::vector<BufferPlan>& variables, const Supervision& supervision);

/// A build that is not ok is an error here.
Result<std::shared_ptr<const Build>> buildQueryKernel(Session& device, Bundle bundle, const Supervision& supervision);
/// Runs the launch with one more argument, a zeroed buffer of `bytes` bytes, and returns that buffer's contents.
Result<Bytes> askDevice(Session& device, const Build& build, LaunchPlan launch, RunPlan plan, std::uint64_t bytes,
                        const Supervision& supervision);

} // namespace cldeck
