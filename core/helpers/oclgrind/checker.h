// Watches one work-group for accesses out of bounds, races, uninitialized values and divergent barriers.
#pragma once

#include "core/helpers/oclgrind/barrier_paths.h"
#include "core/helpers/oclgrind/pointer_origins.h"
#include "core/helpers/oclgrind/races.h"
#include "core/helpers/oclgrind/uninitialized_values.h"

namespace cldeck::sim {

class Checker : public Observer {
public:
    /// All groups of a launch share the table for global memory.
    Checker(SimulatedLaunch& launch, const WorkGroup& group, RaceTable& globalRaces);

    void executed(const WorkItem& item, const llvm::Instruction& instruction, const TypedValue& result) override;
    void accessed(const Access& access) override;
    void allocatedPrivate(const WorkItem& item, std::uint64_t address) override
    {
        m_uninitialized.allocatedPrivate(item, address);
    }
    void passedBarrier(std::uint32_t fences) override;

    [[nodiscard]] UninitializedValues& uninitializedValues() { return m_uninitialized; }

private:
    [[nodiscard]] bool isInBounds(const Access& access) const;
    void checkSubscripts(const WorkItem& item, const Access& access);
    void checkPixel(const WorkItem& item, const llvm::CallInst& call, AccessUse use);
    void reportSubscript(const Access& access, std::int64_t index, std::uint64_t size);
    void checkCopy(const AsyncCopy& copy);
    void checkRace(const Access& access, const llvm::Instruction* instruction, std::uint16_t item);
    void reportAccess(FindingKind kind, const Access& access, const Owner* origin = nullptr);
    /// Names the finding's variable: `origin`, or else the memory at or near the address.
    void name(FindingFacts& finding, const Access& access, std::uint64_t address, const Owner* origin = nullptr) const;

    SimulatedLaunch& m_launch;
    const WorkGroup& m_group;
    std::uint32_t m_number;
    RaceTable& m_globalRaces;
    RaceTable m_localRaces;
    std::uint32_t m_globalEpoch = 0;
    std::uint32_t m_localEpoch = 0;
    UninitializedValues m_uninitialized;
    BarrierPaths m_paths;
    PointerOrigins m_origins;
    std::vector<AsyncCopy> m_copies; // The copies in flight when the group came to its barrier.
};

} // namespace cldeck::sim
