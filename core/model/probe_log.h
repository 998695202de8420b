// The buffer that a probe fills: a header, then a count of visits for each work-item, then a value for each.
#pragma once

#include <cstdint>

namespace cldeck {

/// The header's 32-bit words. The host sets the first three, and the kernel fills in the others.
enum ProbeWord : std::uint8_t { ProbeItems, ProbeRoom, ProbeVisit, ProbeScalar, ProbeWidth, ProbeHeaderWords = 8 };

} // namespace cldeck
