// What takes a context or a build to find out about a device.
#pragma once

#include "core/driver/opencl.h"

namespace cldeck {

DeviceExtras queryExtras(const OpenDevice& device, const Announce& announce);

} // namespace cldeck
