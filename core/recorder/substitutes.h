// Gives the driver an edited source in place of one of the application's.
#pragma once

#include "core/recorder/loader.h"

namespace cldeck::recorder {

cl_program createProgram(std::uint64_t call, cl_context context, cl_uint count, const char** strings,
                         const std::size_t* lengths, cl_int* status);

} // namespace cldeck::recorder
