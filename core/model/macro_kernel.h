// A kernel that tells what the driver's preprocessor makes of some names.
#pragma once

#include "core/model/instrumentation.h"

namespace cldeck {

constexpr const char* macroKernelName = "cldeck_macros";
/// Launch it with this many work-items for each name, and a zeroed buffer of as many bytes.
constexpr std::uint64_t roomForMacro = 512;

std::string macroKernel(std::span<const std::string> names);
/// Reads that buffer. Returns nothing if it does not have an answer for each name.
std::optional<std::vector<DriverMacro>> macrosIn(std::string_view answer, std::span<const std::string> names);

} // namespace cldeck
