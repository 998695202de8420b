// Gives the driver an edited source in place of one of the application's. The original is built beside it, and answers
// queries for the source and binary: an application may cache those, and its next run must not find the edit.
#pragma once

#include "core/helpers/recorder/loader.h"

namespace cldeck::recorder {

cl_program createProgram(std::uint64_t call, cl_context context, cl_uint count, const char** strings,
                         const std::size_t* lengths, cl_int* status);

/// Returns null unless the program has an edit in it.
cl_program originalOf(cl_program program);
/// Call this for every new program, which may reuse an old one's address. It takes over the reference to `original`.
void setOriginal(cl_program program, cl_program original);

cl_int queryProgram(cl_program program, cl_program_info name, std::size_t room, void* into, std::size_t* size);

} // namespace cldeck::recorder
