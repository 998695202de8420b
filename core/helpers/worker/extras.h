// What takes a context or a build to find out about a device.
#pragma once

#include "core/helpers/worker/opencl.h"

namespace cldeck {

DeviceExtras queryExtras(const OpenDevice& device, const Announce& announce);

} // namespace cldeck
