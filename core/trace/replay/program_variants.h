// A program with other arithmetic, which shows how much its results depend on a device's.
#pragma once

#include "core/protocol/replay.h"

namespace cldeck {

enum class ProgramVariant : std::uint8_t {
    Recorded,
    Precise, // Exact functions take the place of the native ones, and no option relaxes them.
    // Inexact constants, and the results of inexact functions, are larger or smaller by the rounding of a float.
    NudgedUp,
    NudgedDown
};

/// The program must be source.
protocol::replay::NewProgram variantOf(protocol::replay::NewProgram program, ProgramVariant variant);

bool hasRelaxingOption(const protocol::replay::NewProgram& program);

} // namespace cldeck
