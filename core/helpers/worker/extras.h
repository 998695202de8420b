// The device properties that can only be queried with a context or a build.
#pragma once

#include "core/helpers/worker/opencl.h"

namespace cldeck {

DeviceExtras queryExtras(const OpenDevice& device, const Announce& announce);

} // namespace cldeck
