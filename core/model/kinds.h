// What a project and its plan have in common.
#pragma once

#include <cstdint>

namespace cldeck {

enum class MemoryKind : std::uint8_t { Buffer, Image, Sampler, SubBuffer, Svm, Pipe };

/// Closes the innermost loop. Steps are a flat list, in which a loop is what lies between its start and its end.
struct LoopEnd {
    bool operator==(const LoopEnd&) const = default;
};

} // namespace cldeck
