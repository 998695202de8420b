// Knows when the application's code runs as a driver's callback. There, asking about an event or waiting can deadlock.
#pragma once

#include "core/helpers/recorder/loader.h"

#include <functional>
#include <span>

namespace cldeck::recorder {

bool isInCallback();

using EventCallback = void (*)(cl_event, cl_int, void*);

/// When data is recorded, a completion callback waits for its command's snapshots: it may well free their memory.
cl_int setEventCallback(cl_event event, cl_int stage, EventCallback notify, void* user);
cl_int setDestructorCallback(cl_mem memory, void (*notify)(cl_mem, void*), void* user);
cl_int setDestructorCallback(cl_context context, void (*notify)(cl_context, void*), void* user);
/// Whether the application has set any destructor callback.
bool awaitsDestructors();

/// Calls `then` once, when all the events have ended, with CL_COMPLETE or the error of one of them.
void afterAll(std::span<const cl_event> events, std::function<void(cl_int)> then);

} // namespace cldeck::recorder
