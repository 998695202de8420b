// Builds a program on the driver and reads its kernels' signatures.
#pragma once

#include "core/base/files.h"
#include "core/helpers/worker/opencl.h"

namespace cldeck {

struct BuiltProgram {
    protocol::Built report;
    Programs programs; // Empty unless the build succeeded.
};

Result<BuiltProgram> buildProgram(const OpenDevice& device, const ProgramText& text, const fs::path& stagingFolder,
                                  const Announce& announce);

/// Builds with no option of ours that could make a driver pass over its cache, and lists no kernels. With
/// `unitOptions`, the units are compiled with those and linked with the text's.
Result<BuiltProgram> buildAsRecorded(const OpenDevice& device, const ProgramText& text,
                                     const std::vector<std::string>& unitOptions, const fs::path& stagingFolder,
                                     const Announce& announce);

/// Returns no bytes if the driver gives no binary.
Bytes fetchBinary(const cl::Program& program, const Announce& announce);

} // namespace cldeck
