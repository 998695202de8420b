// Turns profiling on for every queue, and hides that from an application that did not ask for it.
#pragma once

#include "core/helpers/recorder/loader.h"

namespace cldeck::recorder {

cl_command_queue createQueue(cl_context context, cl_device_id device, cl_command_queue_properties flags,
                             cl_int* status);
cl_command_queue createQueue(decltype(&::clCreateCommandQueueWithProperties) create, cl_context context,
                             cl_device_id device, const cl_queue_properties* properties, cl_int* status);
cl_int queryQueue(cl_command_queue queue, cl_command_queue_info name, std::size_t room, void* into, std::size_t* size);
cl_int queryTimes(cl_event event, cl_profiling_info name, std::size_t room, void* into, std::size_t* size);

} // namespace cldeck::recorder
