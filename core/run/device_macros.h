// Asks the real driver about the macros that a program tests, so that the simulator and libclang read the same code.
#pragma once

#include "core/run/session.h"

#include <set>

namespace cldeck {

/// The macros in the program's #if conditions, and those that they expand to, except any that the options define.
std::set<std::string> macrosTestedBy(const Bundle& bundle);

/// Directives that define these names as the device does. They go before a unit, and keep its line numbers.
Result<std::string> macrosOfDevice(Session& device, Bundle bundle, const std::set<std::string>& names,
                                   const Supervision& supervision);

} // namespace cldeck
