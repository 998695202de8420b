// Hashes the blocks of a buffer on the device, so that only those with new contents need to be read.
#pragma once

#include "core/helpers/recorder/loader.h"
#include "core/helpers/recorder/memory_map.h"

namespace cldeck::recorder {

/// One digest for each block of the region. Empty if the device cannot tell, or if reading all is as quick.
std::vector<std::uint64_t> digestsOnDevice(cl_command_queue queue, const Region& region);

/// Releases our program, which would keep the context alive.
void forgetContext(cl_context context);

} // namespace cldeck::recorder
