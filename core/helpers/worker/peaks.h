// Measures one of a device's peaks.
#pragma once

#include "core/helpers/worker/opencl.h"

namespace cldeck {

/// In its PeakUnit. `brief` is for a simulator.
Result<double> measurePeak(const OpenDevice& device, Peak peak, bool brief, const Announce& announce);

} // namespace cldeck
