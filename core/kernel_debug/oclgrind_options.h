// The compiler options that Oclgrind is given, and what it misses by not getting the others.
#pragma once

#include "core/compiler/bundle.h"

namespace cldeck {

/// Unoptimised, so that each line and variable is there, and without the options that only the real compiler knows.
Result<std::string> optionsForOclgrind(const ProgramText& program);

/// One for each option that is left out, and that could change what this source does.
std::vector<Message> optionGaps(const Bundle& bundle);

} // namespace cldeck
