// Reads a report of clinfo, so that a device on another machine can be shown and compared like a live one.
#pragma once

#include "core/base/result.h"
#include "core/model/device.h"

#include <string_view>

namespace cldeck {

/// Takes the output of `clinfo`, plain or with --raw or --json, with whatever a terminal or a chat put around it.
/// A report names no driver, so DeviceSlot::platform is the platform's index in the whole report.
/// --raw leaves out the bits that clinfo has no name for, such as correct rounding of doubles; --json keeps them.
Result<Inventory> parseClinfo(std::string_view text);

} // namespace cldeck
