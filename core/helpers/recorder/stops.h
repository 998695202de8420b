// Stops the application at the breakpoints of a debugger, if one started it.
#pragma once

#include "core/api/functions.h"

namespace cldeck::recorder {

/// A bit of `options` that is never stored in a trace.
constexpr std::uint32_t withControl = 1U << 31U;

/// Returns false if there is no debugger.
bool openControl();

/// Called after a call has been recorded and before it is made. `kernel` is the kernel's handle, for a launch.
void stopBefore(FunctionId id, std::uint64_t record, std::uint64_t kernel);
void stopAfterError(FunctionId id, std::uint64_t record, std::int32_t status);

} // namespace cldeck::recorder
