// The debugger's engine that runs a launch's work-groups in the simulator, and halts them at faults too.
#pragma once

#include "core/kernel_debug/kernel_debugger.h"

namespace cldeck {

Result<std::unique_ptr<KernelDebugger>> openSimulatorDebugger(SimulationInput input, const Supervision& supervision);

} // namespace cldeck
