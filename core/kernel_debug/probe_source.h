// Rewrites a program so that each work-item stores the value of an expression when it comes to a line.
//
// The functions that lead to the line get one more parameter: a buffer with a header, then a visit count for each
// work-item, then a value for each. No line moves, so the compiler's messages keep their line numbers.
#pragma once

#include "core/compiler/bundle.h"

#include <set>

namespace cldeck {

struct Probe {
    Location line;
    std::string expression;
    std::uint32_t visit = 0; // Which of a work-item's visits to keep, from 1; 0 for the last.
};

/// The header's 32-bit words. The host sets the first three, and the kernel fills in the others.
enum ProbeWord : std::uint8_t { ProbeItems, ProbeRoom, ProbeVisit, ProbeScalar, ProbeWidth, ProbeHeaderWords = 8 };

struct InstrumentedSource {
    Overlay texts;                   // The files that have changed.
    std::string prelude;             // Source text that must go before those files.
    std::set<std::string> functions; // The functions that have the extra parameter.
};

Result<InstrumentedSource> instrument(const Bundle& bundle, const Probe& probe);

} // namespace cldeck
