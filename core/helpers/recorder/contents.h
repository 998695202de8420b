// Writes the contents of memory into the trace.
#pragma once

#include "core/helpers/recorder/memory_map.h"

namespace cldeck::recorder {

/// The offsets of the records that hold some contents. If one is 0, or there is none, the contents are missing.
using Blocks = std::vector<std::uint64_t>;

struct SnapshotLabel {
    /// Asks the driver for the size and form of a region that is all of an object.
    SnapshotLabel(std::uint64_t ofCall, bool isAfter, Region taken);

    std::uint64_t call;
    bool after;
    Region region;                         // Has the actual size, never 0 for "all".
    std::vector<std::uint64_t> image = {}; // Width, height, depth, channel order and channel type.
};

/// Whether to take snapshots now: within the budget, and at or between the requested launches. A pause holds data
/// back, but not inputs, which are of no use unless they are whole.
bool wantsContents(bool forLaunch);

Blocks storeBlocks(std::string_view bytes);
void noteSnapshot(const SnapshotLabel& label, const Blocks& blocks);

/// Bytes of the host. The pitches are those of an image, and 0 if it is dense.
struct HostBytes {
    const char* start = nullptr;
    std::uint64_t rowPitch = 0;
    std::uint64_t slicePitch = 0;
};

/// Without bytes, or beyond the budget, the snapshot is recorded as missing its contents.
void storeSnapshot(const SnapshotLabel& label, const HostBytes& bytes);

} // namespace cldeck::recorder
