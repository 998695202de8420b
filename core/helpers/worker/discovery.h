// Finds the installed drivers without loading any, and has OpenCL's functions reach just one of them.
#pragma once

#include "core/base/files.h"
#include "core/protocol/messages.h"

namespace cldeck {

/// Looks everywhere that the system's loaders would.
protocol::Drivers discoverDrivers();

/// Call before the first OpenCL function. Two drivers in one process can abort each other. Returns the folder
/// in which to build.
Result<fs::path> isolateDriver(const std::string& library, const fs::path& scratch);

/// The function that was last called in vain since this was asked, because the driver has none of that name; or "".
std::string takeMissingFunction();

} // namespace cldeck
