// The traces that the ranks of one job have recorded, and their timelines as one.
#pragma once

#include "core/trace/performance/hotspots.h"

namespace cldeck {

/// "app.rank3.cltrace" for "app.cltrace", if this process is a rank of several under Slurm or MPI. Else the same.
fs::path traceOfThisRank(const fs::path& trace);
/// The way back. Empty for a file that is no rank's.
fs::path jobTraceOf(const fs::path& rankTrace);
/// By rank. Empty if there are none.
std::map<std::uint64_t, fs::path> rankTracesOf(const fs::path& jobTrace);

/// It has the timeline and its totals. Calls, problems and advice are in each rank's own trace.
Result<Hotspots> loadRanks(const fs::path& jobTrace, const Supervision& supervision);

} // namespace cldeck
