// Picks a device from an inventory.
#pragma once

#include "core/base/result.h"
#include "core/model/device.h"

namespace cldeck {

/// The first GPU that is no simulator, else the first such CPU, else anything. Null if there is no device.
const Device* defaultDevice(const Inventory& inventory);

/// `text` is "P:D", or part of a platform's or device's name in any case; empty means the default.
Result<Device> selectDevice(const Inventory& inventory, std::string_view text);

} // namespace cldeck
