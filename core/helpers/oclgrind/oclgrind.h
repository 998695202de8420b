// The parts of Oclgrind and LLVM that the plugin uses, and the few that Oclgrind keeps private.
#pragma once

#include "core/protocol/simulation.h"

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Instructions.h>
#include <oclgrind/Context.h>
#include <oclgrind/Kernel.h>
#include <oclgrind/KernelInvocation.h>
#include <oclgrind/Memory.h>
#include <oclgrind/WorkGroup.h>
#include <oclgrind/WorkItem.h>

namespace cldeck::sim {

using oclgrind::Memory;
using oclgrind::Size3;
using oclgrind::TypedValue;
using oclgrind::WorkGroup;
using oclgrind::WorkItem;

inline const oclgrind::Image* imageIn(const TypedValue& value)
{
    return reinterpret_cast<const oclgrind::Image*>(value.getPointer()); // NOLINT(performance-no-int-to-ptr)
}

/// The work-groups still to run. Changing the list leaves the launch's sizes alone, so ids stay as in a full run.
std::vector<Size3>& groupsToRun(const oclgrind::KernelInvocation& invocation);

struct AsyncCopy {
    const llvm::Instruction* call = nullptr;
    std::uint64_t number = 0; // Distinguishes this copy from the group's others.
    bool toLocal = false;
    std::uint64_t source = 0;
    std::uint64_t destination = 0;
    std::uint64_t elementSize = 0;
    std::uint64_t count = 0;
    std::uint64_t sourceStride = 1;
    std::uint64_t destinationStride = 1;
};

/// The asynchronous copies that have been started. Oclgrind makes each only when the group waits for it.
std::vector<AsyncCopy> pendingCopies(const WorkGroup& group);

void useOneThread(const oclgrind::KernelInvocation& invocation);

/// Oclgrind's own checks print an instruction for each fault, which takes longer than a thousand work-items do.
void dropBuiltInPlugins(oclgrind::Context& context);

} // namespace cldeck::sim
