// What the device and the simulator have found in a project together, and what each of them has covered.
#pragma once

#include "core/kernel_debug/device_check.h"
#include "core/kernel_debug/simulator_check.h"

namespace cldeck {

struct CheckResult {
    std::vector<Coverage> simulated = {}; // Each of the two lists is empty if its engine was not used.
    std::vector<DeviceCoverage> onDevice = {};
    std::optional<Error> withoutSimulator = {}; // Why it could not start.
    std::vector<KernelFinding> findings = {};   // In the order in which the launches ran, then by line.
    std::string onlyKernel = {};                // Set if the launches of other kernels were left out.

    /// A fault that both engines have found is listed once, as the device's.
    void add(DeviceCheck check);

    [[nodiscard]] bool hasErrors() const;
    /// The error of the first launch that no engine has checked.
    [[nodiscard]] std::optional<Error> failure() const;
    /// Whether every kind of fault was looked for in every work-item.
    [[nodiscard]] bool isComplete() const;
    /// A summary with the number of findings. Only a complete check is called clean.
    [[nodiscard]] Message verdict() const;
    /// A line for each launch and engine. Those that have left something out come first.
    [[nodiscard]] std::vector<Message> coverage() const;
};

} // namespace cldeck
