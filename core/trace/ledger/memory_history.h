// What a piece of memory held at each of its uses, assembled from the snapshots of all memory that overlaps it.
#pragma once

#include "core/data/query.h"
#include "core/trace/ledger/ledger.h"

namespace cldeck {

/// Holds no reference to the trace, so the slow part can be done on another thread with a reader of its own.
struct MemoryState {
    struct Patch {
        trace::Snapshot snapshot;
        std::int64_t offset = 0; // Where the snapshot starts in the memory; negative if it starts before.
        trace::CallIndex call = 0;
    };

    std::uint64_t size = 0;
    std::vector<Patch> patches = {}; // The oldest first. If empty, nothing is known.
    bool whole = false;              // If false, some bytes were never recorded, and read as zero.
    bool isLost = false;             // Whether a command has changed those bytes, without its result being recorded.
};

/// Returns the uses of the memory, of its parent, and of its parent's other sub-buffers.
std::span<const MemoryUse> usesOf(const Ledger& ledger, MemoryIndex memory);
/// Returns null if the call does not use the memory, which may be `none`.
const MemoryUse* useAt(const Ledger& ledger, MemoryIndex memory, trace::CallIndex call);
/// The memory that a call makes or uses, in the order of its arguments.
std::vector<MemoryIndex> memoriesOf(const Ledger& ledger, trace::CallIndex call);

MemoryState stateAt(const Ledger& ledger, MemoryIndex memory, trace::CallIndex call, bool after);
Result<Bytes> assemble(const trace::RecordReader& reader, const MemoryState& state);

/// The memory itself, and what has the same bytes at the same offsets: a buffer, and the images that are made from it.
std::vector<MemoryIndex> aliasesOf(const MemoryLedger& memories, MemoryIndex memory);
/// Every change of the memory, in order.
MemoryState changesOf(const Ledger& ledger, MemoryIndex memory);
struct FirstNan {
    trace::CallIndex call = 0;
    bool after = true;
    std::uint64_t element = 0;
};
Result<std::optional<FirstNan>> findFirstNan(const trace::RecordReader& reader, const MemoryState& changes,
                                             const Layout& layout, const std::stop_token& stop);

struct LastChange {
    trace::CallIndex call = 0;
    bool isBefore = false; // Whether the host has done it, without any command, at some time before the call.
    Bytes value = {};
};

/// Finds what has last changed some bytes of the memory, up to and including a call. Nothing if no state has them.
Result<std::optional<LastChange>> findLastChange(const trace::RecordReader& reader, const MemoryState& changes,
                                                 trace::CallIndex call, std::uint64_t offset, std::uint64_t size);

/// Finds the memory's use as a kernel argument nearest to `call`, which tells its type. Nothing if none is near.
std::optional<MemoryUse> bindingNear(const Ledger& ledger, MemoryIndex memory, trace::CallIndex call);
/// The allocations that were alive once a call had returned, the largest first.
std::vector<MemoryIndex> liveAllocationsAt(const Ledger& ledger, trace::CallIndex call);

} // namespace cldeck
