// Builds one program on several devices at once, and merges what they say.
#pragma once

#include "core/run/session.h"

namespace cldeck {

struct DeviceVerdict {
    std::string device;
    bool ok = false;
    bool answered = false; // False if its driver crashed or hung.
};

struct MergedBuild {
    Build build; // Ok only if all were. Each diagnostic names the devices that raised it.
    std::vector<DeviceVerdict> devices;
};

/// A driver's failure becomes one of the diagnostics. Only a stop ends the whole.
/// The kernels are as the chosen device has them, if the source builds there.
Result<MergedBuild> buildEverywhere(const Bundle& bundle, const std::vector<Device>& devices, const Device& chosen,
                                    const Supervision& supervision);

} // namespace cldeck
