// Builds a program on the driver and reads its kernels' signatures.
#pragma once

#include "core/base/files.h"
#include "core/helpers/worker/opencl.h"

namespace cldeck {

struct BuiltProgram {
    protocol::Built report;
    cl::Program program; // Null unless the build succeeded.
};

Result<BuiltProgram> buildProgram(const OpenDevice& device, const ProgramText& text, const fs::path& stagingFolder,
                                  const Announce& announce);

/// Returns no bytes if the driver gives no binary.
Bytes fetchBinary(const cl::Program& program, const Announce& announce);

} // namespace cldeck
