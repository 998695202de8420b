// The kinds of memory and of step, which a project and its plan have in common.
#pragma once

#include <cstdint>

namespace cldeck {

enum class MemoryKind : std::uint8_t { Buffer, Image, Sampler, SubBuffer, Svm, Pipe };

/// A loop is the steps between a Loop and its End.
enum class StepKind : std::uint8_t { Kernel, Copy, Fill, Swap, Loop, End };

} // namespace cldeck
