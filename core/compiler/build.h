// The result of building a project on a device.
#pragma once

#include "core/compiler/bundle.h"

namespace cldeck {

struct Build {
    Bundle bundle;
    std::string device; // The device's name; empty for a build on several devices.
    bool ok = false;    // From the driver's return code, whatever its log says.
    std::string log;
    std::vector<Diagnostic> diagnostics;
    Message unexplained; // Why the build failed, if no diagnostic says.
    std::vector<Kernel> kernels;
    std::uint64_t nanoseconds = 0;
    std::vector<fs::path> prerequisites; // Files that define what a failed build lacks, to be put before its sources.
};

} // namespace cldeck
