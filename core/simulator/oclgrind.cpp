// Only this file uses private members, for which the plugin is compiled without access control. Oclgrind's
// switchWorkItem can start another group, but it cannot end a launch early, needs a single thread, and gets a last
// group of uneven size wrong.
#include "core/simulator/oclgrind.h"

namespace cldeck::sim {

std::vector<Size3>& groupsToRun(const oclgrind::KernelInvocation& invocation)
{
    return const_cast<oclgrind::KernelInvocation&>(invocation).m_workGroups;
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
