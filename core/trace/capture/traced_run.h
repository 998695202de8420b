// Runs a project under the recorder, so that the worker's own OpenCL calls can be read like any application's.
#pragma once

#include "core/run/session.h"
#include "core/trace/capture/recording.h"

namespace cldeck {

/// `work` gets a session whose worker is recorded. The trace is complete when this returns, whatever `work` made of it.
Result<> withTracedSession(const Device& device, const RecordOptions& options, const std::string& title,
                           const std::function<Result<>(Session&)>& work);

/// Builds, runs and times it. A run that fails still leaves a trace, so its error is the value.
Result<std::optional<Error>> traceProject(const Project& project, const Bundle& bundle, const Device& device,
                                          const RecordOptions& options, const Supervision& supervision);

} // namespace cldeck
