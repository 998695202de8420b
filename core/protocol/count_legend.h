// What the numbers of a counting kernel stand for, and where they lie in its buffer.
//
// The kernel counts how often each region, a stretch of code without a branch, runs. What a region costs is known from
// its source, so a line's counts are products.
#pragma once

#include "core/model/instrumentation.h"

namespace cldeck::counting {

/// What one run of a region costs on one line.
struct Cost {
    SourceLine line;
    std::uint64_t operations = 0;
    std::uint64_t flops = 0;
    std::uint64_t promotedFlops = 0; // Those done in double only because a constant is one.
    std::uint64_t globalBytes = 0;
    std::uint64_t localBytes = 0;
    std::uint64_t atomics = 0;
    std::vector<std::string> pixels = {}; // The image of each pixel that is read or written.
};

struct Region {
    std::optional<std::uint32_t> within = {}; // None for the start of a function.
    bool countsElements = false;              // Its counter has the elements of an asynchronous copy.
    std::vector<Cost> costs = {};
    std::vector<std::uint32_t> calls = {}; // The first region of each function that it calls.
    bool hasUnplacedAccess = false;        // Through a generic pointer whose address space is not known.
};

struct Branch {
    SourceLine line;
    std::uint32_t region = 0; // It runs as often as the condition.
    std::uint32_t whenTrue = 0;
    std::optional<std::uint32_t> whenFalse = {};
    bool isLoop = false;
};

/// A load, a store or an atomic operation.
struct Access {
    SourceLine line;
    std::uint32_t region = 0;
    std::uint64_t bytes = 0;
    bool isLocal = false;
};

struct Switch {
    SourceLine line;
    std::uint32_t region = 0;
};

struct Legend {
    std::vector<Region> regions = {};
    std::vector<Branch> branches = {};
    std::vector<Access> accesses = {}; // Those whose addresses are sampled.
    std::vector<Access> atomics = {};
    std::vector<Switch> switches = {}; // Their divergence is not counted.
    SourceLine kernel = {};
};

Bytes encode(const Legend& legend);
Result<Legend> decodeLegend(std::string_view bytes);

/// The buffer's first words. The host sets all but TableIsFull.
enum HeaderWord : std::uint8_t {
    Lanes,        // The work-items of a sub-group.
    SubGroups,    // Of a work-group.
    GroupSize,    // Work-items.
    SampleStride, // The middle one of every so many groups is sampled,
    SampleGroups, // until there are this many.
    SampleVisits, // The first runs of each access that are sampled.
    SampleAt,     // By access, visit, sampled group and work-item: an address's low 32 bits plus 1.
    TableAt,      // A hash table of the addresses of atomic operations: pairs of a key and a count.
    TableSize,    // A power of two.
    TableIsFull,
    HeaderWords
};

/// These follow for each branch. A window is a word with the ways that a sub-group took in 16 visits.
enum BranchWord : std::uint8_t { WindowsAt, Windows, WindowsNeeded, BranchWords };
/// These follow for each atomic operation: the most that one address got, and that one work-item made.
enum AtomicWord : std::uint8_t { MostOnAddress, MostOfItem, AtomicWords };
/// The totals of a branch, over sub-groups.
enum BranchTotal : std::uint8_t { Visits, Divergent, Taken, BranchTotals };

constexpr std::uint64_t visitsInWindow = 16;
/// The totals are 64-bit, and kept this many times, so that groups seldom add to the same ones.
constexpr std::uint64_t shards = 128;

/// The places, in words, of what the host reads back.
struct BufferLayout {
    explicit BufferLayout(const Legend& legend);

    std::uint64_t atomicsAt;
    std::uint64_t totalsAt;
    /// A shard has a total for each region, then those of the branches, then the addresses of each atomic operation.
    std::uint64_t firstBranchTotal;
    std::uint64_t firstAddressTotal;
    std::uint64_t shardWords;
    std::uint64_t end;
};

} // namespace cldeck::counting
