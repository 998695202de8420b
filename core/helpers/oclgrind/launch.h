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
    bool isSingle = false;        // Rather than an array.
    bool isSharedPointer = false; // Into an allocation that it may reach all of.

    /// Rounded down, also before the first.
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
    Use use;
    bool atomic = false;
    const std::uint8_t* data = nullptr; // What a plain write brings.
};

/// Told of all that one work-group does, on the thread that runs it.
class Observer {
public:
    virtual ~Observer() = default;
    virtual void executed(const WorkItem&, const llvm::Instruction&, const TypedValue&) {}
    /// Before it takes place.
    virtual void accessed(const Access&) {}
    virtual void allocatedPrivate(const WorkItem&, std::uint64_t) {}
    virtual void passedBarrier(std::uint32_t) {}
    virtual void finished() {}
};

class SimulatedLaunch {
public:
    explicit SimulatedLaunch(const oclgrind::KernelInvocation& invocation);
    void obey(LaunchOptions orders);

    [[nodiscard]] const oclgrind::KernelInvocation& invocation() const { return m_invocation; }
    [[nodiscard]] const CodeMap& code() const { return m_code; }
    [[nodiscard]] const LaunchOptions& orders() const { return m_orders; }

    [[nodiscard]] std::uint64_t numberOf(const WorkGroup& group) const;
    /// Within its group, x fastest, as if that were of full size.
    [[nodiscard]] std::uint32_t numberOf(const WorkItem& item) const;
    [[nodiscard]] std::size_t groupSize() const { return m_local.x * m_local.y * m_local.z; }
    [[nodiscard]] Ids idsOf(std::uint64_t group, std::uint32_t item) const;
    [[nodiscard]] Ids idsOf(const WorkItem& item) const;
    [[nodiscard]] AccessSite accessSiteOf(const WorkItem& item, Use use) const;

    /// The arguments' buffers and images.
    [[nodiscard]] const std::vector<Owner>& buffers() const { return m_buffers; }
    [[nodiscard]] std::vector<Owner> localsOf(const WorkGroup& group) const;
    /// The one that holds the address, else the one that it has strayed from. `item` is needed for variables.
    [[nodiscard]] std::optional<Owner> ownerOf(const Memory& memory, std::uint64_t address, const WorkGroup& group,
                                               const WorkItem* item) const;

    /// These four are for any thread. `complete` is only called if the finding is to be kept, and not merely counted.
    void report(Finding finding, std::uint64_t variable, const std::function<void(Finding&)>& complete = {});
    /// The first finding of its sort, once.
    std::optional<Finding> takeFresh();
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
    std::map<std::tuple<FindingKind, std::uint32_t, Use, std::uint32_t, std::uint64_t>, std::size_t> m_sorts;
    std::size_t m_taken = 0;
};

} // namespace cldeck::sim
