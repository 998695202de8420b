// Something that makes a kernel slow, with the evidence for it and what to try.
#pragma once

#include "core/model/diagnostic.h"

namespace cldeck {

struct PerformanceFinding {
    enum class Kind : std::uint8_t {
        NotVectorized,
        Uncoalesced,
        BankConflicts,
        AtomicContention,
        Divergence,
        LowOccupancy,
        Spills,
        SmallLaunch,
        AccidentalDouble,
        AtRoof
    };

    Kind kind = Kind::AtRoof;
    std::string kernel;
    Location place; // The kernel's own line, for a finding about all of it.
    Message evidence;
    Message action;
};

} // namespace cldeck
