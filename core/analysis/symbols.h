// Gives the frames of a trace's call stacks their function, file and line, while the program's files are at hand.
#pragma once

#include "core/base/files.h"

namespace cldeck {

/// Appends them to the trace. It uses binutils' addr2line, which also finds separate debug information.
Result<> resolveStacks(const fs::path& trace);

} // namespace cldeck
