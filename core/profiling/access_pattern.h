// Judges the sampled addresses of a launch: the sectors that they touch, and the banks that they meet in.
#pragma once

#include "core/profiling/counting_run.h"
#include "core/profiling/device_traits.h"

namespace cldeck {

/// For each of the legend's accesses: the counts of its sectors or passes, scaled up to the whole launch of
/// `groups` work-groups. They are zero where the sample does not establish them.
std::vector<LineCounts> accessPatternsOf(const counting::Legend& legend, const RawCounts& raw,
                                         const DeviceTraits& device, std::uint64_t groups);

} // namespace cldeck
