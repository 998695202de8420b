// Records an application on a target, and brings the trace here.
#pragma once

#include "core/supervision/helper.h"
#include "core/trace/capture/recording.h"

namespace cldeck {

/// Told of what the application writes, and whether that is to its stderr.
using OnOutput = std::function<void(std::string_view text, bool isError)>;

/// Returns the exit status of `cldeck-cli record` there. The application gets no input, and is asked to end when
/// `stop` is, or when the connection drops. After a stop, the trace so far is still fetched.
Result<int> recordOnTarget(Connection& connection, const RecordOptions& options, const Invocation& invocation,
                           const Supervision& supervision, const OnOutput& onOutput);

} // namespace cldeck
