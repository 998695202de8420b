// Launches instrumented kernels in place of the application's. This lies beneath the recording, so a trace has the
// application's own calls, and beside each launch what its check has found.
#pragma once

#include "core/helpers/recorder/memory_map.h"

namespace cldeck::recorder {

/// Reads the environment, before the application can change it.
void openRelay();

cl_int launchWithChecks(std::uint64_t call, cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                        const std::size_t* offset, const std::size_t* global, const std::size_t* local, cl_uint count,
                        const cl_event* events, cl_event* event);
/// Call it after each call that has succeeded.
void followForChecks(const PlainCall& call, std::uint64_t result);
/// Writes the findings of the launches that have ended. In a callback it does nothing.
void collectChecks();
/// Call it when the application has given up a context.
void forgetChecksIn(cl_context context);

} // namespace cldeck::recorder
