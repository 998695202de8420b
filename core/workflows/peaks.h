// Measuring a device's peaks, which are then kept for its driver's version.
#pragma once

#include "core/devices/measure.h"
#include "core/workflows/verdict.h"

namespace cldeck::workflows {

struct PeaksRequest {
    Device device;
    std::function<void(const PeakSpec&, const Result<double>&)> onPeak = {};
};

struct PeaksReport {
    Verdict verdict;
    std::string device = {};
    Peaks peaks = {};
    Message unsaved = {}; // Why the peaks could not be saved.
};

PeaksReport measureDevice(const PeaksRequest& request, const Supervision& supervision);
std::string formatJson(const PeaksReport& report);

} // namespace cldeck::workflows
