// Holds each command's event until it is complete, and then writes its device times.
#pragma once

#include "core/helpers/recorder/loader.h"

namespace cldeck::recorder {

struct PendingCommand {
    std::uint64_t call = 0;
    cl_event event = nullptr;
};

/// `owned` says that the application does not know the event.
void trackCommand(PendingCommand command, cl_command_queue queue, bool owned, bool blocking);

/// These never wait, and do nothing in a callback. They poll, because callbacks are slow on some drivers and come late
/// on others.
void collectCommands(cl_command_queue queue);
void collectCommands();
/// Before a release, since our events may be all that keeps the object alive.
void letGo();
/// A program that polls has its times collected too. With data, a command ends only when its copies have been taken.
cl_int queryEvent(cl_event event, cl_event_info name, std::size_t room, void* into, std::size_t* size);

} // namespace cldeck::recorder
