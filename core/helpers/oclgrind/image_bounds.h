// Finds the coordinate with which a read or a write leaves its image. Oclgrind reads a border there, and writes to
// another row or slice.
#pragma once

#include "core/helpers/oclgrind/oclgrind.h"

namespace cldeck::sim {

struct StrayCoordinate {
    std::int64_t index = 0;
    std::uint64_t size = 0;
};

/// `call` is to a read_image or write_image function. Returns nothing if its sampler defines what lies outside.
std::optional<StrayCoordinate> strayCoordinateOf(const WorkItem& item, const llvm::CallInst& call, AccessUse use);

} // namespace cldeck::sim
