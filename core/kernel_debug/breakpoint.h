// Where the kernel debugger is to stop.
#pragma once

#include "core/model/diagnostic.h"

namespace cldeck {

struct LineBreakpoint {
    Location place;
    /// Without one, it stops the chosen work-item. With one, any for which it holds.
    std::string condition = {};
};

} // namespace cldeck
