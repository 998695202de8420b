// Queries the driver for what a reader of the trace cannot ask later: about devices, kernels and builds.
#pragma once

#include "core/helpers/recorder/loader.h"

#include <atomic>
#include <span>

namespace cldeck::recorder {

void noteDevices(cl_context context);
void noteSignature(cl_kernel kernel);
/// Whether the application has set a specialization constant.
extern constinit std::atomic<bool> anySpecialization;

/// Records each device's log.
void noteBuild(std::uint64_t call, cl_program program);
/// Fetches and records the binaries of a program that has no source, if inputs are recorded. Some drivers take long
/// to make them.
void noteOwnBinaries(std::uint64_t call, cl_program program);

/// `binaries` has one pointer, which may be null, for each of the program's devices.
void noteBinaries(std::uint64_t call, cl_program program, std::span<unsigned char* const> binaries);

/// Whether the program's devices have OpenCL 1.2. An older driver crashes when asked about a kernel's arguments.
bool knowsArgumentInfo(cl_program program);

} // namespace cldeck::recorder
