// Gives the frames of a trace's call stacks their function, file and line, while the program's files are at hand.
#pragma once

#include "core/trace/format/notes.h"

namespace cldeck {

/// It uses binutils' addr2line, which also finds separate debug information.
Result<std::map<trace::Frame, trace::Symbol>> resolveFrames(const std::vector<trace::Frame>& frames);
/// Appends those of all its stacks to the trace.
Result<> resolveStacks(const fs::path& trace);

} // namespace cldeck
