// What cl_khr_command_buffer needs beyond the recording of its calls.
#pragma once

#include "core/helpers/recorder/loader.h"
#include "core/helpers/recorder/memory_map.h"

#include <optional>

namespace cldeck::recorder {

void noteCommandBuffer(const void* commandBuffer, cl_command_queue queue);

/// The queue that a command goes to. Null for a command buffer that an unrecorded function has made.
cl_command_queue queueOf(const PlainCall& call);

/// Enqueues a marker that ends when the command buffer of this call can start, or returns null. PoCL gives a command
/// buffer the times of its last command, so its start must be found in this way.
cl_event markStart(const PlainCall& call);

/// Whether all of the platform's clCommand functions take properties, as they do from the extension's version 0.9.5 on.
/// Nothing if no device tells its version.
std::optional<bool> commandsTakeProperties(cl_platform_id platform);

} // namespace cldeck::recorder
