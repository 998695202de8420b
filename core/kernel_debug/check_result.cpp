#include "core/kernel_debug/check_result.h"

#include <algorithm>

namespace cldeck {

void CheckResult::add(DeviceCheck check)
{
    onDevice = std::move(check.launches);
    std::vector<KernelFinding> all = std::move(check.findings);
    const auto ofDevice = std::ssize(all);
    for (KernelFinding& finding : findings) {
        if (std::none_of(all.begin(), all.begin() + ofDevice, [&](const KernelFinding& one) {
                return one.launch == finding.launch && one.isSameAs(finding);
            }))
            all.push_back(std::move(finding));
    }
    std::ranges::sort(all, {}, [](const KernelFinding& one) {
        return std::tuple(one.severity() != Severity::Error, one.stepsBefore, one.place.file, one.place.line,
                          one.found.kind, one.found.access.use, one.found.name, one.engine, one.found.text.text);
    });
    findings = std::move(all);
}

bool CheckResult::hasErrors() const
{
    return std::ranges::count(findings, Severity::Error, &KernelFinding::severity) > 0;
}

std::optional<Error> CheckResult::failure() const
{
    for (std::size_t index = 0; index < std::max(simulated.size(), onDevice.size()); ++index) {
        const bool wasSimulated = index < simulated.size() && !simulated[index].failure;
        // A kernel that crashes or hangs the device is at fault, whatever a sample in the simulator has done.
        if (index < onDevice.size() && onDevice[index].failure && (!wasSimulated || onDevice[index].hasBrokenDown))
            return index < simulated.size() && !wasSimulated ? simulated[index].failure : onDevice[index].failure;
        if (index >= onDevice.size() && !wasSimulated)
            return simulated[index].failure;
    }
    return std::nullopt;
}

bool CheckResult::isComplete() const
{
    return !simulated.empty() && std::ranges::all_of(simulated, &Coverage::isWhole) &&
           std::ranges::all_of(onDevice, &DeviceCoverage::isWhole);
}

Message CheckResult::verdict() const
{
    const auto errors =
        static_cast<std::size_t>(std::ranges::count(findings, Severity::Error, &KernelFinding::severity));
    Message count = describeCount(errors, findings.size() - errors);
    if (errors > 0)
        return count;
    if (failure())
        return joined(Message::tr("The check is incomplete."), " ", count);
    Message text = Message::tr("Nothing was found in the part that was checked. The rest is unchecked.");
    if (isComplete())
        text = Message::tr("No fault was found.");
    else if (!onDevice.empty() && std::ranges::all_of(onDevice, &DeviceCoverage::isWhole))
        text = Message::tr(
            "The device has found no fault in any work-item. Races, barriers and uninitialized private or local values are checked only as far as the simulator ran.");
    if (!onlyKernel.empty())
        text = isComplete() ? Message::tr("No fault was found in %1. The other kernels are unchecked.").with(onlyKernel)
                            : text;
    return joined(text, " ", count);
}

std::vector<Message> CheckResult::coverage() const
{
    std::vector<Message> lines;
    if (withoutSimulator)
        lines.push_back(Message::tr("Nothing was simulated. %1").with(withoutSimulator->message));
    for (const bool whole : {false, true}) {
        for (const DeviceCoverage& launch : onDevice) {
            if (launch.isWhole() == whole)
                lines.push_back(describeCoverage(launch));
        }
        for (const Coverage& launch : simulated) {
            if (launch.isWhole() == whole)
                lines.push_back(launch.failure ? describeCoverage(launch)
                                               : Message::tr("In the simulator, %1").with(describeCoverage(launch)));
        }
    }
    return lines;
}

} // namespace cldeck
