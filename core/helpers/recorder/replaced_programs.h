// Gives the application another program in place of one that does not build, and so can have no stand-in.
#pragma once

#include "core/helpers/recorder/loader.h"

namespace cldeck::recorder {

cl_program createReplaceable(cl_context context, cl_uint count, const char** strings, const std::size_t* lengths,
                             cl_int* status);

/// The options to build or compile with.
const char* optionsForReplaceable(cl_program program, const char* given);

/// A replaced program has the application's source and no binary, so that no cache gets the edit.
cl_int queryReplaceable(cl_program program, cl_program_info name, std::size_t room, void* into, std::size_t* size);

} // namespace cldeck::recorder
