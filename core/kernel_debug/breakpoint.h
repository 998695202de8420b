// Where the kernel debugger is to stop.
#pragma once

#include "core/model/diagnostic.h"

namespace cldeck {

struct LineBreakpoint {
    Location place;
    /// Without a condition, only the chosen work-item stops. With one, any work-item for which it holds stops.
    std::string condition = {};
};

} // namespace cldeck
