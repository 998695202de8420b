// Finds out why a device is missing or does not work, and what to do about it.
#pragma once

#include "core/model/device.h"
#include "core/supervision/helper.h"

namespace cldeck {

struct Finding {
    std::string name; // The kind of check, for scripts: "loader", "driver", "variable", "pci", "node", "aocl",
                      // "device", "target", "recorder".
    bool ok = true;
    Message message;
    Message advice = {}; // A failure always has advice. With `ok`, the advice is only a hint.
};

using OnFinding = std::function<void(const Finding&)>;

/// Reports each finding as it is made, and fails if stopped. Runs a test kernel on each device, or on the one that
/// `only` selects. On a remote target, only the drivers and the devices are examined. `onWorking` gets each device that
/// runs the kernel.
Result<> examineInstallation(const Supervision& supervision, const std::shared_ptr<Connection>& connection,
                             const std::string& only, const OnFinding& onFinding,
                             const std::function<void(const Device&)>& onWorking = {});

} // namespace cldeck
