// Finds work-items of one group that wait at the same barrier, but came to it from different calls or iterations.
#pragma once

#include "core/helpers/oclgrind/launch.h"

namespace cldeck::sim {

class BarrierPaths {
public:
    BarrierPaths(SimulatedLaunch& launch, const WorkGroup& group) : m_launch(launch), m_group(group) {}

    void branched(const WorkItem& item, const llvm::BranchInst& branch);
    void arrived(const WorkItem& item, const llvm::Instruction& barrier);
    void passed();

private:
    /// The barrier and each call that leads to it, each followed by the iterations of the loops around it.
    using Path = std::vector<std::uint64_t>;

    [[nodiscard]] Path pathOf(const WorkItem& item, const llvm::Instruction& barrier) const;

    SimulatedLaunch& m_launch;
    const WorkGroup& m_group;
    llvm::DenseMap<std::pair<const WorkItem*, const llvm::BasicBlock*>, std::uint64_t> m_iterations;
    const WorkItem* m_first = nullptr; // The first work-item that waits.
    Path m_path;
    std::uint64_t m_waiting = 0;
    bool m_diverged = false; // The group is out of step from then on, and only the cause is reported.
};

} // namespace cldeck::sim
