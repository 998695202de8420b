// Builds one program on several devices at once, and merges their diagnostics.
#pragma once

#include "core/run/session.h"

namespace cldeck {

struct DeviceVerdict {
    std::string device;
    bool ok = false;
    bool answered = false; // False if its driver crashed or hung.
};

struct MergedBuild {
    Build build; // Ok only if every device's build was. Each diagnostic names the devices that raised it.
    std::vector<DeviceVerdict> devices;
};

/// A driver's failure becomes one of the diagnostics. Only a stop makes the call fail.
/// The kernels are those of the chosen device's build, if that build is ok.
Result<MergedBuild> buildEverywhere(const Bundle& bundle, const std::vector<Device>& devices, const Device& chosen,
                                    const Supervision& supervision);

} // namespace cldeck
