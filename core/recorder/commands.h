// Holds each command's event until it is complete, and then writes its device times.
#pragma once

#include "core/recorder/loader.h"

namespace cldeck::recorder {

struct PendingCommand {
    std::uint64_t call = 0;
    cl_event event = nullptr;
};

/// `owned` says that the application does not know the event.
void trackCommand(PendingCommand command, cl_command_queue queue, bool owned, bool blocking);

/// These never wait. They poll, because callbacks are slow on some drivers and come late on others.
void collectCommands(cl_command_queue queue);
void collectCommands();

} // namespace cldeck::recorder
