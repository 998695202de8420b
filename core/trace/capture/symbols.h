// Gives the frames of a trace's call stacks their function, file and line, while the program's files are at hand.
#pragma once

#include "core/trace/format/notes.h"

namespace cldeck {

Result<std::map<trace::Frame, trace::Symbol>> resolveFrames(const std::vector<trace::Frame>& frames);
/// Resolves the frames of all the trace's stacks, and appends their symbols to it.
Result<> resolveStacks(const fs::path& trace);

} // namespace cldeck
