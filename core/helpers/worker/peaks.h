// Measures one of a device's peaks.
#pragma once

#include "core/helpers/worker/opencl.h"

namespace cldeck {

/// Returns the value in the peak's PeakUnit. `brief` is for a simulator.
Result<double> measurePeak(const OpenDevice& device, Peak peak, bool brief, const Announce& announce);

} // namespace cldeck
