// Runs a project on its device with instrumented kernels, which check every work-item of every iteration.
#pragma once

#include "core/kernel_debug/simulator.h"

namespace cldeck {

struct DeviceCoverage {
    std::string kernel;
    std::uint64_t workItems = 0;
    std::uint64_t iterationsRun = 0;
    std::uint64_t iterationsTotal = 1;
    std::vector<Message> gaps = {};    // Each is a phrase.
    std::optional<Error> failure = {}; // Why it was not checked.
    bool hasBrokenDown = false;        // Whether that is because the run has failed.

    [[nodiscard]] bool isWhole() const { return iterationsRun == iterationsTotal && gaps.empty() && !failure; }
};

struct DeviceCheck {
    std::vector<DeviceCoverage> launches;
    std::vector<KernelFinding> findings;
};

/// With a kernel's name, the result has only its launches. With `stepLimit`, the run ends after so many steps, since
/// the next could hang the device. A run that fails is in the coverage.
Result<DeviceCheck> checkOnDevice(Session& session, const Project& project, const Build& build,
                                  const std::string& kernel, std::optional<std::uint64_t> stepLimit,
                                  const Supervision& supervision);

/// "saxpy, on the device: all work-items (1048576).", and a sentence for each thing that was left out.
Message describeCoverage(const DeviceCoverage& coverage);

} // namespace cldeck
