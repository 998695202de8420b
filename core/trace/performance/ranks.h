// The traces that the ranks of one job have recorded, and their timelines as one.
#pragma once

#include "core/trace/performance/hotspots.h"

namespace cldeck {

/// Turns "app.cltrace" into "app.rank3.cltrace" if this process is one of several Slurm or MPI ranks.
fs::path traceOfThisRank(const fs::path& trace);
/// The inverse of traceOfThisRank(). Returns an empty path for a file that belongs to no rank.
fs::path jobTraceOf(const fs::path& rankTrace);
/// Returns the job's trace files by rank; empty if there are none.
std::map<std::uint64_t, fs::path> rankTracesOf(const fs::path& jobTrace);

/// The result has the merged timeline and its totals. Calls, problems and advice are in each rank's own trace.
Result<Hotspots> loadRanks(const fs::path& jobTrace, const Supervision& supervision);

} // namespace cldeck
