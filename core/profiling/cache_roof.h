// The bandwidth of a device's last-level cache, for its roofline.
#pragma once

#include "core/run/session.h"

namespace cldeck {

/// In GB/s. It is measured once for each version of a driver, and then kept beside the peaks. 0 if the device reports
/// no cache, or the measurement fails. Only a stop is an error. The session may be left with another program.
Result<double> cacheBandwidthOf(Session& session, const Supervision& supervision);

} // namespace cldeck
