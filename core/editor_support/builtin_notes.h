// A line on what each of OpenCL C's built-in functions does.
#pragma once

#include "core/base/message.h"

namespace cldeck {

/// Empty for a name that has no note.
Message noteOnBuiltin(std::string_view name);

} // namespace cldeck
