// Follows uninitialized values through one work-group, lane by lane. Reading one is harmless; it is a finding when one
// reaches global memory, a branch or an address.
#pragma once

#include "core/helpers/oclgrind/data_bytes.h"
#include "core/helpers/oclgrind/launch.h"

namespace cldeck::sim {

class UninitializedValues {
public:
    UninitializedValues(SimulatedLaunch& launch, const WorkGroup& group);

    void executed(const WorkItem& item, const llvm::Instruction& instruction, const TypedValue& result);
    /// The access must be valid.
    void accessed(const Access& access);
    void allocatedPrivate(const WorkItem& item, std::uint64_t address);

    [[nodiscard]] bool isUninitialized(const WorkItem& item, const Memory& memory, std::uint64_t address,
                                       std::uint64_t size);

private:
    /// 0 for an initialized byte. Else one more than the index of the variable that it comes from: in
    /// CodeMap::variables(), and beyond that in the group's list of local memory.
    using Origin = std::uint16_t;
    using Shadow = std::vector<std::vector<Origin>>; // By allocation.

    struct Taint {
        std::uint32_t lanes = 0;
        Origin origin = 0;
        std::uint32_t site = 0; // Where the value was read.
    };
    struct ItemState {
        Shadow memory;
        llvm::DenseMap<const llvm::Value*, Taint> values;
    };

    /// `bytes` may hold several values of the type.
    void markUninitialized(const llvm::Type& type, std::span<Origin> bytes, Origin origin);
    ItemState& stateOf(const WorkItem& item);
    std::span<Origin> shadowOf(const WorkItem* item, const Memory& memory, std::uint64_t address, std::uint64_t size);
    void store(const Access& access, std::span<Origin> shadow);
    [[nodiscard]] Taint loadedTaint(const llvm::Instruction& instruction, const TypedValue& result) const;
    Taint propagate(const WorkItem& item, const llvm::Instruction& instruction);
    Taint combine(const WorkItem& item, const llvm::Instruction& instruction);
    void set(const WorkItem& item, const llvm::Value* value, const Taint& taint);
    void report(const WorkItem& item, const Taint& taint, AccessUse use);
    void report(const AccessSite& access, const Taint& taint);

    SimulatedLaunch& m_launch;
    const WorkGroup& m_group;
    llvm::DenseMap<const llvm::Type*, DataBytes> m_types;
    std::vector<Owner> m_locals;
    Shadow m_localMemory;
    std::vector<ItemState> m_items;
    const WorkItem* m_lastItem = nullptr;
    ItemState* m_lastState = nullptr;
    std::vector<Origin> m_loaded; // What the current instruction has read, if any of it is uninitialized.
};

} // namespace cldeck::sim
