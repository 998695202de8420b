// A trace's buffers, images and shared allocations: how long each lives, who uses it, and which uses clash.
#pragma once

#include "core/trace/calls/call_details.h"
#include "core/trace/format/call_fields.h"
#include "core/trace/ledger/ordering.h"
#include "core/trace/ledger/problems.h"

namespace cldeck {

using MemoryIndex = std::uint32_t;

/// Bytes of a buffer along the first axis, or pixels of an image.
struct Box {
    std::array<std::uint64_t, 3> first = {};
    std::array<std::uint64_t, 3> end = {UINT64_MAX, 1, 1};
    std::uint64_t rowPitch = 0; // For a rectangle in a buffer, of which the box is the span.
    std::uint64_t rowWidth = 0;

    [[nodiscard]] bool overlaps(const Box& other) const;
    [[nodiscard]] bool covers(const Box& other) const;
};

struct MemoryUse {
    trace::CallIndex call = 0;
    MemoryIndex memory = 0;                  // A sub-buffer's uses are listed with its parent's.
    trace::ObjectIndex kernel = trace::none; // The kernel and position, if used as an argument.
    std::uint16_t position = 0;
    bool writes = false;
};

struct Memory {
    trace::ObjectIndex object = trace::none; // `none` for a shared allocation.
    trace::ObjectIndex context = trace::none;
    std::uint64_t handle = 0; // The cl_mem, or a shared allocation's address.
    std::uint64_t size = 0;
    std::uint64_t flags = 0;
    MemoryIndex root = 0; // This memory's own index, or a sub-buffer's parent's.
    std::uint64_t offset = 0;
    std::vector<std::uint64_t> image = {}; // As in a snapshot.
    trace::CallIndex created = 0;
    trace::CallIndex freed = trace::none;
    bool isView = false;              // A view of other memory allocates nothing.
    MemoryIndex viewed = trace::none; // The memory that an image is made from.
    std::vector<MemoryUse> uses = {};
    /// For a root: nothing has written the bytes from here on. Of an image, only 0 tells anything.
    std::uint64_t writtenEnd = UINT64_MAX;
    const Parameter* boundAs = nullptr; // The latest kernel parameter that it was given to.
    bool hasSeveralTypes = false;
};

/// The memory totals, in bytes, from `call` on.
struct MemoryLevel {
    trace::CallIndex call = 0;
    std::uint64_t allocated = 0;
    std::uint64_t uploaded = 0; // Both transfer totals are cumulative.
    std::uint64_t downloaded = 0;
};

class MemoryLedger {
public:
    /// Without `keepsHistory`, there are no uses and no levels.
    MemoryLedger(const trace::Trace& trace, const Ordering& ordering, ProblemLog& problems, bool keepsHistory)
        : m_trace(trace), m_ordering(ordering), m_problems(problems), m_keepsHistory(keepsHistory)
    {
    }

    [[nodiscard]] const std::deque<Memory>& all() const { return m_memories; }
    [[nodiscard]] const std::deque<MemoryLevel>& levels() const { return m_levels; }
    [[nodiscard]] const MemoryLevel& peak() const { return m_peak; }
    /// These lookups return `none` if there is no such memory.
    [[nodiscard]] MemoryIndex ofObject(trace::ObjectIndex object) const;
    [[nodiscard]] MemoryIndex atAddress(trace::CallIndex call, std::uint64_t address) const;
    /// Like atAddress(), for a call that was followed long ago. It searches the last 4096 allocations before it.
    [[nodiscard]] MemoryIndex atPastAddress(trace::CallIndex call, std::uint64_t address) const;
    /// Whether the host may read and write the memory without any command.
    [[nodiscard]] bool isOpenToHost(MemoryIndex memory) const;
    /// "buffer#3", or the address of a shared allocation.
    [[nodiscard]] std::string name(MemoryIndex memory) const;

    // The remaining functions report successful calls to this ledger, in order.
    void create(const trace::CallFields& call, trace::ObjectIndex object);
    void free(MemoryIndex index, trace::CallIndex call);
    /// Handles any command but a launch.
    void transfer(const trace::CallFields& call, Ordering::Step step);
    /// Handles a copy or fill that `call` runs as part of a command buffer.
    void runBuffered(const trace::CallFields& command, trace::CallIndex call, Ordering::Step step);
    void launch(const MemoryUse& use, Ordering::Step step);
    /// From now on, all of the memory may have been written.
    void markWritten(MemoryIndex memory) { m_memories[m_memories[memory].root].writtenEnd = UINT64_MAX; }

    /// Whether the address is part of a shared allocation or of a CL_MEM_USE_HOST_PTR object.
    [[nodiscard]] bool isDevicesToo(trace::CallIndex call, std::uint64_t address) const;

    /// Counts a snapshot as a use, for contents that were read at a breakpoint.
    void noteSnapshots(trace::CallIndex call);

private:
    struct Access {
        MemoryUse use;
        Box box;
        bool exact = true;     // Whether the access touches all of its box.
        bool presumed = false; // Whether the write is only assumed.
        Ordering::Step step = {};
        std::uint64_t pointer = 0; // The mapped pointer, for a mapping.
    };
    struct Activity {
        std::vector<Access> accesses; // The accesses that a later command could still conflict with.
        std::vector<Access> mappings;
    };
    using Address = std::pair<const trace::Process*, std::uint64_t>;

    [[nodiscard]] std::optional<Access> accessOf(const trace::CallFields& call, int position) const;
    [[nodiscard]] Box wholeOf(MemoryIndex memory) const;
    void describeImage(const trace::CallFields& call, Memory& memory);
    void claimHostMemory(MemoryIndex index, std::uint64_t pointer);
    void touch(const Access& access);
    void followWrites(const trace::CallFields& call, const Access& access);
    [[nodiscard]] std::uint64_t siteOf(const Access& access) const;
    void checkMappings(const Access& access);
    void checkOrder(const Access& access);
    void reportClash(const Access& earlier, const Access& later);
    [[nodiscard]] std::string commandName(const Access& access) const;
    MemoryLevel& levelAt(trace::CallIndex call);

    const trace::Trace& m_trace;
    const Ordering& m_ordering;
    ProblemLog& m_problems;
    bool m_keepsHistory;
    std::deque<Memory> m_memories;
    std::unordered_map<trace::ObjectIndex, MemoryIndex> m_byObject;
    std::map<Address, MemoryIndex> m_allocations;
    std::map<Address, MemoryIndex> m_hostMemory; // None of these overlap.
    std::unordered_map<MemoryIndex, Address> m_hostPointers;
    std::unordered_map<MemoryIndex, Activity> m_activity; // By root.
    std::deque<MemoryLevel> m_levels = {{}};
    MemoryLevel m_peak;
};

} // namespace cldeck
