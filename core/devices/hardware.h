// The doctor's hardware checks: GPUs on the PCI bus, and the device nodes through which they are reached.
#pragma once

#include "core/devices/doctor.h"

namespace cldeck {

/// `root` is where /sys and /dev are.
std::vector<Finding> examineHardware(const fs::path& root, const Inventory& inventory);

} // namespace cldeck
