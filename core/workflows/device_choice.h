// Finds the devices that a user has named in text, on this machine or on targets.
#pragma once

#include "core/model/device.h"
#include "core/remote/connections.h"
#include "core/supervision/supervision.h"

namespace cldeck::workflows {

/// One of --device's texts, without its "TARGET/".
struct DeviceName {
    std::shared_ptr<Connection> connection; // Null for this machine.
    std::string text;                       // The device, as selectDevice() takes it.
};

/// Only the name of a saved target counts as a prefix, because device names contain slashes too. Without a prefix,
/// `target` applies.
Result<DeviceName> resolveDeviceName(Connections& connections, const std::string& target, const std::string& text);

struct ChosenDevices {
    std::vector<Device> devices;
    std::vector<DriverFailure> failures; // The failures of the drivers that were left out.
};

/// One device for each text. Without any text, all of the target's devices, of which there must be at least one.
Result<ChosenDevices> chooseDevices(Connections& connections, const std::string& target,
                                    const std::vector<std::string>& texts, const Supervision& supervision);

} // namespace cldeck::workflows
