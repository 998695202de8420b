// The findings that a launch's counts and time establish.
#pragma once

#include "core/profiling/device_traits.h"
#include "core/profiling/line_profile.h"

namespace cldeck {

std::vector<PerformanceFinding> findingsOfCounts(const LaunchCost& launch, const DeviceTraits& device,
                                                 const Roofline& roofline);

/// The kind's name in JSON, and its title.
std::string_view nameOf(PerformanceFinding::Kind kind);
Message titleOf(PerformanceFinding::Kind kind);

} // namespace cldeck
