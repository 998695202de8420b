// Asks the real driver about the macros that a program tests, so that the simulator compiles the same code.
#pragma once

#include "core/run/session.h"

#include <set>

namespace cldeck {

/// The names in its conditions, with those that their definitions lead to. Without what the options define.
std::set<std::string> macrosTestedBy(const Bundle& bundle);

/// Directives that give these names the meaning that they have on the device. They go before a unit, and move no line.
Result<std::string> macrosOfDevice(Session& device, Bundle bundle, const std::set<std::string>& names,
                                   const Supervision& supervision);

} // namespace cldeck
