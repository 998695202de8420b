// Only this file uses private members, for which the plugin is compiled without access control. Oclgrind's
// switchWorkItem can start another group, but it cannot end a launch early, needs a single thread, and gets a last
// group of uneven size wrong.
#include "core/helpers/oclgrind/oclgrind.h"

namespace cldeck::sim {

std::vector<Size3>& groupsToRun(const oclgrind::KernelInvocation& invocation)
{
    return const_cast<oclgrind::KernelInvocation&>(invocation).m_workGroups;
}

std::vector<AsyncCopy> pendingCopies(const WorkGroup& group)
{
    std::vector<AsyncCopy> pending;
    for (const auto& [event, copies] : group.m_events) {
        for (std::uint64_t number = event * 61; const auto& copy : copies)
            pending.push_back({copy.instruction, number++, copy.type == WorkGroup::GLOBAL_TO_LOCAL, copy.src, copy.dest,
                               copy.size, copy.num, copy.srcStride, copy.destStride});
    }
    return pending;
}

void useOneThread(const oclgrind::KernelInvocation& invocation)
{
    const_cast<oclgrind::KernelInvocation&>(invocation).m_numWorkers = 1;
}

void dropBuiltInPlugins(oclgrind::Context& context)
{
    context.m_plugins.clear();
}

} // namespace cldeck::sim
