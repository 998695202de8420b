// Lists every platform and device, asking all drivers at once, each in a worker of its own.
#pragma once

#include "core/model/device.h"
#include "core/supervision/helper.h"

namespace cldeck {

struct ScanOptions {
    Supervision supervision;
    /// How long to wait for slower drivers once some device is known. If unset, the wait lasts until the time-out.
    std::optional<std::chrono::milliseconds> patience = {};
    /// Called on the caller's thread each time that the inventory grows, with the drivers still to answer.
    std::function<void(const Inventory&, const std::vector<Driver>& pending)> onProgress = {};
    std::shared_ptr<Connection> connection = {}; // Null for this machine.
};

/// A driver that fails, or has not answered at a stop, is listed in the inventory's failures. The scan itself fails
/// only if no driver could even be asked.
Result<Inventory> scanDevices(const ScanOptions& options);

/// What to install, for an inventory without a device.
Message noDeviceAdvice(const Inventory& inventory);

} // namespace cldeck
