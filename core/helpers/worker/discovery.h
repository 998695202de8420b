// Finds the installed drivers without loading any, and makes the loader see just one of them.
#pragma once

#include "core/base/files.h"
#include "core/protocol/messages.h"

namespace cldeck {

/// Looks everywhere that ocl-icd or the Khronos loader would.
protocol::Drivers discoverDrivers();

/// Call before the first OpenCL function. Two drivers in one process can abort each other.
Result<> isolateDriver(const std::string& library, const fs::path& scratch);

} // namespace cldeck
