// The most that a device can do, as measured.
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

/// Bytes or operations a nanosecond, which is GB/s or billions a second; or nanoseconds.
enum class PeakUnit : std::uint8_t { Bandwidth, Operations, Time };

struct PeakSpec {
    Peak peak;
    const char* name; // The key in JSON.
    Message label;
    PeakUnit unit;
    const char* extension = nullptr; // That the device needs for it.
};

/// In the order of Peak.
const std::vector<PeakSpec>& peakSpecs();
Message formatPeak(const PeakSpec& spec, double value);

/// Those that the device cannot do are left out.
using Peaks = std::map<Peak, Result<double>>;

} // namespace cldeck
