// One launch as the plugin sees it: its ids, the names of its memory, and what has been found so far.
#pragma once

#include "core/helpers/oclgrind/code_map.h"

#include <atomic>
#include <mutex>

namespace cldeck::sim {

/// The memory of one argument or variable.
struct Owner {
    Region region;
    std::uint64_t address = 0;
    std::uint64_t elementSize = 1;
    bool isConst = false;
    const llvm::Value* value = nullptr;
    bool isSingle = false;        // A single value rather than an array.
    bool isSharedPointer = false; // An SVM pointer, which may reach all of its allocation.

    /// The index of the element at `where`, rounded down; negative before the first element.
    [[nodiscard]] std::int64_t indexAt(std::uint64_t where) const;
    [[nodiscard]] bool covers(std::uint64_t where, std::uint64_t size) const
    {
        return where >= address && where - address <= region.bytes && size <= region.bytes - (where - address);
    }
};

struct Access {
    const Memory& memory;
    const WorkItem* item; // Null for an asynchronous copy.
    std::uint64_t address;
    std::uint64_t size;
    AccessUse use;
    bool atomic = false;
    const std::uint8_t* data = nullptr; // The bytes that a non-atomic write stores.
};

/// Is notified of all that one work-group does, on the thread that runs the group.
class Observer {
public:
    virtual ~Observer() = default;
    virtual void executed(const WorkItem&, const llvm::Instruction&, const TypedValue&) {}
    /// Called before the access takes place.
    virtual void accessed(const Access&) {}
    virtual void allocatedPrivate(const WorkItem&, std::uint64_t) {}
    virtual void passedBarrier(std::uint32_t) {}
    virtual void finished() {}
};

class SimulatedLaunch {
public:
    explicit SimulatedLaunch(const oclgrind::KernelInvocation& invocation);
    void setOptions(LaunchOptions orders);

    [[nodiscard]] const oclgrind::KernelInvocation& invocation() const { return m_invocation; }
    [[nodiscard]] const CodeMap& code() const { return m_code; }
    [[nodiscard]] const LaunchOptions& orders() const { return m_orders; }

    [[nodiscard]] std::uint64_t numberOf(const WorkGroup& group) const;
    /// The work-item's linear id within its group, x fastest, as if the group were of full size.
    [[nodiscard]] std::uint32_t numberOf(const WorkItem& item) const;
    [[nodiscard]] std::size_t groupSize() const { return m_local.x * m_local.y * m_local.z; }
    [[nodiscard]] Ids idsOf(std::uint64_t group, std::uint32_t item) const;
    [[nodiscard]] Ids idsOf(const WorkItem& item) const;
    [[nodiscard]] AccessSite accessSiteOf(const WorkItem& item, AccessUse use) const;

    /// The arguments' buffers and images.
    [[nodiscard]] const std::vector<Owner>& buffers() const { return m_buffers; }
    [[nodiscard]] std::vector<Owner> localsOf(const WorkGroup& group) const;
    /// The memory that holds the address, or else the nearest in its allocation. `item` is needed for variables.
    [[nodiscard]] std::optional<Owner> ownerOf(const Memory& memory, std::uint64_t address, const WorkGroup& group,
                                               const WorkItem* item) const;

    /// The next four functions are thread-safe. `complete` is called only if the finding is kept, not merely counted.
    void report(FindingFacts finding, std::uint64_t variable, const std::function<void(FindingFacts&)>& complete = {});
    /// Returns the next finding that was the first of its kind. Each is returned once.
    std::optional<FindingFacts> takeNewFinding();
    void noteGap(Gap gap);
    void update(const std::function<void(Outcome&)>& change);

private:
    [[nodiscard]] Owner ownerOf(const llvm::Argument& argument, std::uint64_t address, std::uint64_t bytes) const;

    const oclgrind::KernelInvocation& m_invocation;
    Size3 m_local;
    CodeMap m_code;
    LaunchOptions m_orders;
    std::vector<Owner> m_buffers;

    std::array<std::atomic<bool>, gapCount> m_noted = {};
    std::mutex m_mutex;
    Outcome m_outcome;
    std::map<std::tuple<FindingKind, std::uint32_t, AccessUse, std::uint32_t, std::uint64_t>, std::size_t>
        m_findingByKey;
    std::size_t m_taken = 0;
};

} // namespace cldeck::sim
