#include "core/helpers/oclgrind/barrier_paths.h"

namespace cldeck::sim {

void BarrierPaths::branched(const WorkItem& item, const llvm::BranchInst& branch)
{
    const CodeMap& code = m_launch.code();
    if (code.loops().empty())
        return;
    const llvm::BasicBlock* target =
        branch.getSuccessor(branch.isConditional() && item.getOperand(branch.getCondition()).getUInt() == 0 ? 1 : 0);
    if (const auto loop = code.loops().find(target); loop != code.loops().end()) {
        std::uint64_t& iteration = m_iterations[{&item, target}];
        iteration = code.factsOf(&branch).order >= loop->second.first ? iteration + 1 : 0;
    }
}

BarrierPaths::Path BarrierPaths::pathOf(const WorkItem& item, const llvm::Instruction& barrier) const
{
    Path path;
    auto calls = item.getCallStack();
    for (calls.push(&barrier); !calls.empty(); calls.pop()) {
        const std::uint32_t place = m_launch.code().factsOf(calls.top()).order;
        path.push_back(place);
        for (const auto& [start, loop] : m_launch.code().loops()) {
            if (loop.first <= place && place <= loop.last)
                path.push_back(m_iterations.lookup({&item, start}));
        }
    }
    return path;
}

void BarrierPaths::arrived(const WorkItem& item, const llvm::Instruction& barrier)
{
    // Oclgrind itself reports barriers at different places of the source.
    m_diverged = m_diverged || barrier.getDebugLoc() != m_group.getCurrentBarrier()->getDebugLoc();
    if (m_diverged)
        return;
    Path path = pathOf(item, barrier);
    if (m_waiting++ == 0) {
        m_first = &item;
        m_path = std::move(path);
    } else if (path != m_path) {
        m_diverged = true;
        const AccessSite access = m_launch.accessSiteOf(item, AccessUse::Read);
        m_launch.report({.kind = FindingKind::BarrierDivergence,
                         .access = access,
                         .other = AccessSite{access.site, AccessUse::Read, m_launch.idsOf(*m_first)},
                         .inner = true},
                        1);
    }
}

void BarrierPaths::passed()
{
    const Size3 size = m_group.getGroupSize();
    m_diverged = std::exchange(m_waiting, 0) != size.x * size.y * size.z || m_diverged;
}

} // namespace cldeck::sim
