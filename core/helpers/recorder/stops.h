// Stops the application at the breakpoints of a debugger, if one started it.
#pragma once

#include "core/api/functions.h"

namespace cldeck::recorder {

/// A bit of `options` that no trace has.
constexpr std::uint32_t withControl = 1U << 31U;

/// False if there is no debugger.
bool openControl();

/// When a call has been written, and before it is made. `kernel` is that of a launch.
void stopBefore(FunctionId id, std::uint64_t record, std::uint64_t kernel);
void stopAfterError(FunctionId id, std::uint64_t record, std::int32_t status);

} // namespace cldeck::recorder
