// The compiler options that Oclgrind is given, and what it misses by not getting the others.
#pragma once

#include "core/compiler/bundle.h"

namespace cldeck {

/// Turns optimisation off, so that every line and variable survives, and drops options that only the driver knows.
Result<std::string> optionsForOclgrind(const ProgramText& program);

/// A message for each option that is left out, and that could change what this source does.
std::vector<Message> optionGaps(const Bundle& bundle);

} // namespace cldeck
