// Writes the contents of memory into the trace: in blocks, each compressed and stored once, within the budget.
#pragma once

#include "core/helpers/recorder/memory_map.h"

namespace cldeck::recorder {

struct SnapshotLabel {
    std::uint64_t call = 0;
    bool after = false;
    Region region;                         // Has the actual size, never 0 for "all".
    std::vector<std::uint64_t> image = {}; // Width, height, depth, channel order and channel type.
};

/// Whether to take snapshots now: within the budget, not paused, and at or between the requested launches.
bool wantsContents(bool forLaunch);
/// If `bytes` is null or the budget is exceeded, the snapshot is recorded as missing its contents.
void storeSnapshot(const SnapshotLabel& label, const char* bytes);

} // namespace cldeck::recorder
