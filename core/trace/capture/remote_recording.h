// Records an application on a target, and brings the trace here.
#pragma once

#include "core/supervision/helper.h"
#include "core/trace/capture/recording.h"

namespace cldeck {

/// Receives the application's output, and whether it went to stderr.
using OnOutput = std::function<void(std::string_view text, bool isError)>;

/// Returns the exit status of `cldeck-cli record` on the target. The application gets no input, and is asked to end on
/// a stop request or when the connection drops. After a stop, the trace so far is still fetched.
Result<int> recordOnTarget(const std::shared_ptr<Connection>& target, RecordOptions options,
                           const Invocation& invocation, const Supervision& supervision, const OnOutput& onOutput);

} // namespace cldeck
