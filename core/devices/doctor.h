// Finds out why a device is missing or does not work, and what to do about it.
#pragma once

#include "core/model/device.h"
#include "core/supervision/helper.h"

namespace cldeck {

struct Finding {
    std::string name; // The kind of check, for scripts: "loader", "driver", "variable", "pci", "node", "aocl",
                      // "device", "target".
    bool ok = true;
    Message message;
    Message advice = {}; // A failure always has some. With `ok`, it is a hint.
};

using OnFinding = std::function<void(const Finding&)>;

/// Tells each finding as it comes. It fails if it is stopped. A kernel is run on each device, or on the one
/// that `only` selects. Of a target, it examines the drivers and the devices alone.
Result<> examineInstallation(const Supervision& supervision, const std::shared_ptr<Connection>& connection,
                             const std::string& only, const OnFinding& onFinding);

} // namespace cldeck
