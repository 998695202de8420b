// Gives the driver an edited source in place of one of the application's. The original is built beside it, and
// answers for its source and its binary: an application may keep those, and its next run must not find the edit.
#pragma once

#include "core/helpers/recorder/loader.h"

namespace cldeck::recorder {

cl_program createProgram(std::uint64_t call, cl_context context, cl_uint count, const char** strings,
                         const std::size_t* lengths, cl_int* status);

/// Null unless the program has an edit in it.
cl_program originalOf(cl_program program);
/// For every new program, which may have the address of an old one. It takes over the reference to the original.
void setOriginal(cl_program program, cl_program original);

cl_int queryProgram(cl_program program, cl_program_info name, std::size_t room, void* into, std::size_t* size);

} // namespace cldeck::recorder
