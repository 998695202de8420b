// Holds each command's event until it is complete, and then writes its device times.
#pragma once

#include "core/helpers/recorder/loader.h"

namespace cldeck::recorder {

struct PendingCommand {
    std::uint64_t call = 0;
    cl_event event = nullptr;
    cl_event startMarker = nullptr; // See markStart().
};

/// `owned` says that the application does not know the event.
void trackCommand(PendingCommand command, cl_command_queue queue, bool owned, bool blocking);

/// Collecting never waits, and does nothing in a callback. It polls, because callbacks are slow on some drivers and
/// come late on others.
void collectCommands(cl_command_queue queue);
void collectCommands();
/// Releases completed commands' events. Call it before a release, since they may be all that keeps the object alive.
void releaseCompletedEvents();
/// Wraps clGetEventInfo, so that a polling program has its times collected too. When data is recorded, a command is
/// reported as complete only once its snapshots have been taken.
cl_int queryEvent(cl_event event, cl_event_info name, std::size_t room, void* into, std::size_t* size);

/// Collects what has ended, and then no more: the loader is about to unload the drivers.
void finishCommands();

/// Forgets the commands of a loader that has been unloaded, when another is loaded.
void restartCommands();

} // namespace cldeck::recorder
