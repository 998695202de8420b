// Writes the contents of memory into the trace: in blocks, each compressed and stored once, within the budget.
#pragma once

#include "core/helpers/recorder/memory_map.h"

namespace cldeck::recorder {

struct SnapshotLabel {
    std::uint64_t call = 0;
    bool after = false;
    Region region;                         // With its true size.
    std::vector<std::uint64_t> image = {}; // Width, height, depth, channel order and channel type.
};

/// For the call at hand: within the budget, not paused, and at or between the launches that were asked for.
bool wantsContents(bool forLaunch);
/// Without bytes, or beyond the budget, it notes that these contents are missing.
void storeSnapshot(const SnapshotLabel& label, const char* bytes);

} // namespace cldeck::recorder
