// Builds programs, and notes the outcome. If asked to, it adds -cl-kernel-arg-info and hides that from the application.
#pragma once

#include "core/helpers/recorder/loader.h"

namespace cldeck::recorder {

using BuildCallback = void (*)(cl_program, void*);

cl_int buildProgram(std::uint64_t call, cl_program program, cl_uint count, const cl_device_id* devices,
                    const char* given, BuildCallback notify, void* user);
cl_int compileProgram(std::uint64_t call, cl_program program, cl_uint count, const cl_device_id* devices,
                      const char* given, cl_uint headerCount, const cl_program* headers, const char** names,
                      BuildCallback notify, void* user);
cl_program linkProgram(std::uint64_t call, cl_context context, cl_uint count, const cl_device_id* devices,
                       const char* given, cl_uint unitCount, const cl_program* units, BuildCallback notify, void* user,
                       cl_int* status);

cl_int queryBuild(cl_program program, cl_device_id device, cl_program_build_info name, std::size_t room, void* into,
                  std::size_t* size);
cl_int queryArgument(cl_kernel kernel, cl_uint index, cl_kernel_arg_info name, std::size_t room, void* into,
                     std::size_t* size);

/// Call this for each new program, which may have the address of an old one.
void forgetProgram(cl_program program);

} // namespace cldeck::recorder
