// Notices when host memory changes after a non-blocking write has been given it. The reader decides whether the
// application knew by then that the write had ended.
#pragma once

#include "core/helpers/recorder/memory_map.h"

#include <atomic>

namespace cldeck::recorder {

constexpr bool mayLendMemory(FunctionId id)
{
    using enum FunctionId;
    return id == clEnqueueWriteBuffer || id == clEnqueueWriteBufferRect || id == clEnqueueWriteImage ||
           id == clEnqueueSVMMemcpy || id == clEnqueueMemcpyINTEL;
}

/// Takes a sample of the host memory of a non-blocking write that the driver has accepted.
void watchLentMemory(const PlainCall& call);

extern constinit std::atomic<bool> anyLentMemory;

/// Compares each sample once. Call it before the record of a call from which the application may learn of a write's
/// end.
void checkLentMemory();

} // namespace cldeck::recorder
