// A device's measured peak performance.
#pragma once

#include "core/base/result.h"

#include <map>

namespace cldeck {

enum class Peak : std::uint8_t {
    GlobalBandwidth,
    LocalBandwidth,
    Fp16,
    Fp32,
    Fp64,
    Int32,
    Upload,
    Download,
    PinnedUpload,
    PinnedDownload,
    LaunchLatency,
    RoundTrip
};

/// Bandwidth is in bytes per nanosecond (GB/s), Operations in billions per second, and Time in nanoseconds.
enum class PeakUnit : std::uint8_t { Bandwidth, Operations, Time };

struct PeakSpec {
    Peak peak;
    const char* name; // The key in JSON.
    Message label;
    PeakUnit unit;
    const char* extension = nullptr; // The extension that the device needs for this measurement.
};

/// In the order of Peak.
const std::vector<PeakSpec>& peakSpecs();
Message formatPeak(const PeakSpec& spec, double value);

/// Peaks that the device does not support are left out.
using Peaks = std::map<Peak, Result<double>>;

} // namespace cldeck
