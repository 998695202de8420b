// Queries the driver for what a reader of the trace cannot ask later: about devices, kernels and builds.
#pragma once

#include "core/helpers/recorder/loader.h"

#include <span>

namespace cldeck::recorder {

void noteDevices(cl_context context);
void noteSignature(cl_kernel kernel);
/// Records each device's log. When data is recorded, also its binary, which some drivers take long to make.
void noteBuild(std::uint64_t call, cl_program program);
/// `binaries` has one pointer, which may be null, for each of the program's devices.
void noteBinaries(std::uint64_t call, cl_program program, std::span<unsigned char* const> binaries);

/// Whether the program's devices have OpenCL 1.2. An older driver crashes when asked about a kernel's arguments.
bool knowsArgumentInfo(cl_program program);

} // namespace cldeck::recorder
