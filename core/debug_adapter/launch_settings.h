// The arguments of a `launch` request, which are those of `cldeck-cli debug`.
#pragma once

#include "core/formats/json_reader.h"
#include "core/remote/connections.h"
#include "core/workflows/debug.h"

namespace cldeck::dap {

struct LaunchSettings {
    workflows::ProjectInput input;
    workflows::DebugStart start = {};
    std::chrono::milliseconds timeout = Supervision().timeout;
    bool runsOnly = false;
};

/// Opens the project, and finds the devices.
Result<LaunchSettings> readLaunchSettings(const Json& arguments, Connections& connections, const std::stop_token& stop);

} // namespace cldeck::dap
