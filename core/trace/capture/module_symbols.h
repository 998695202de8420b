// Reads one program's or library's debug information, in each system's way.
#pragma once

#include "core/trace/format/notes.h"

#include <set>

namespace cldeck {

/// Adds what is known of these addresses, which count from where the module is loaded.
Result<> resolveModule(const std::string& module, const std::set<std::uint64_t>& addresses,
                       std::map<trace::Frame, trace::Symbol>& symbols);

} // namespace cldeck
