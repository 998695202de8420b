// The slow queries of a device: its peaks, which are cached for each driver version, and its DeviceExtras.
#pragma once

#include "core/model/device.h"
#include "core/model/device_extras.h"
#include "core/model/peak.h"
#include "core/supervision/helper.h"

namespace cldeck {

/// The peak measurements that apply to this device.
std::vector<const PeakSpec*> peaksOf(const Device& device);

/// Reports each peak as it is measured. A failed measurement does not end the others; only a stop does.
Result<Peaks> measurePeaks(const Device& device, const Supervision& supervision,
                           const std::function<void(const PeakSpec&, const Result<double>&)>& onPeak);

/// Saves the peaks in the user's data folder. A peak that failed keeps its earlier value.
Result<> savePeaks(const Device& device, const Peaks& peaks);
/// Empty if no peaks are saved for this device and this version of its driver.
Peaks loadPeaks(const Device& device);

Result<DeviceExtras> askForExtras(const Device& device, const Supervision& supervision);

/// One image type's formats: "R" can be read, "W" written, and "RW" either; "RW+" both in one kernel.
struct FormatMatrix {
    std::vector<std::string> orders;
    std::vector<std::string> channelTypes;
    std::map<std::pair<std::string, std::string>, std::string> cells; // By order and channel type.
};
FormatMatrix formatMatrix(const DeviceExtras& extras, std::int64_t imageType);

} // namespace cldeck
