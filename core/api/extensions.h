// What extensions and optional features of OpenCL C are for.
#pragma once

#include "core/base/message.h"

#include <string_view>

namespace cldeck {

/// One short line on "cl_khr_fp64" or "__opencl_c_pipes"; empty for a name that is not known.
Message describeExtension(std::string_view name);

} // namespace cldeck
