// Gets a worker, or the recorders on its machine, instrumented kernels. Only core's machine needs libclang for that.
#pragma once

#include "core/base/local_socket.h"
#include "core/helpers/worker/opencl.h"
#include "core/protocol/server.h"
#include "core/sanitizer/sanitizer.h"

namespace cldeck {

const sanitizer::DriverCalls& linkedCalls();

/// The server must outlive it.
std::unique_ptr<sanitizer::Sanitizer> makeSanitizer(protocol::Server& server);

/// Makes the launch and waits for it. If `event` stays null, nothing has been enqueued, and the check says why.
LaunchCheck launchChecked(sanitizer::Sanitizer& sanitizer, sanitizer::CheckedProgram& program,
                          const sanitizer::Launch& launch, cl::Event& event);

/// Returns only if the socket fails.
Error relayInstrumenting(protocol::Server& server, Listener& listener);

} // namespace cldeck
