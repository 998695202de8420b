// Asks the worker's one driver for its platforms and devices.
#pragma once

#include "core/helpers/worker/opencl.h"

namespace cldeck {

/// Queries every property in the table that the version and extensions allow, and leaves it undecoded.
protocol::Platforms queryPlatforms(const std::string& library, const Announce& announce);

Result<OpenDevice> openDevice(DeviceSlot slot, const Announce& announce);

} // namespace cldeck
