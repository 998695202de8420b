// Reads memory into the trace while the application waits. It goes piece by piece, so any size takes little room.
#pragma once

#include "core/helpers/recorder/contents.h"
#include "core/helpers/recorder/loader.h"

namespace cldeck::recorder {

/// Waits for the events, after flushing their queues. Returns false if one has failed.
bool awaitEvents(std::span<const cl_event> events);

/// The commands that write the memory must have ended, or come earlier in this queue if it is in order.
Blocks readDirectly(const SnapshotLabel& label, cl_command_queue queue);

} // namespace cldeck::recorder
