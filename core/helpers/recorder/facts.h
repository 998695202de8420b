// Asks the driver for what a reader of the trace cannot: about devices, kernels and builds.
#pragma once

#include "core/helpers/recorder/loader.h"

#include <span>

namespace cldeck::recorder {

void noteDevices(cl_context context);
void noteSignature(cl_kernel kernel);
/// Each device's log; and with data, its binary, which some drivers take long to make.
void noteBuild(std::uint64_t call, cl_program program);
/// One for each of the program's devices, or null.
void noteBinaries(std::uint64_t call, cl_program program, std::span<unsigned char* const> binaries);

/// Whether its devices have OpenCL 1.2. An older driver crashes when it is asked about a kernel's arguments.
bool knowsArgumentInfo(cl_program program);

} // namespace cldeck::recorder
