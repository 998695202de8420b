// What came of building a project on a device.
#pragma once

#include "core/compiler/bundle.h"

namespace cldeck {

struct Build {
    Bundle bundle;
    std::string device; // Its name; empty for a build on several.
    bool ok = false;    // From the driver's return code, whatever its log says.
    std::string log;
    std::vector<Diagnostic> diagnostics;
    Message unexplained; // Why it failed, if no diagnostic says.
    std::vector<Kernel> kernels;
    std::uint64_t nanoseconds = 0;
};

} // namespace cldeck
