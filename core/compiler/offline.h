// Compiles and links without a device, with whichever installed clang can do the job.
#pragma once

#include "core/compiler/compiler_output.h"
#include "core/compiler/offline_target.h"

namespace cldeck {

/// A fault in the source is an output that is not ok. A function that no unit defines is left to a later link.
Result<CompilerOutput> compileOffline(const Bundle& bundle, const OfflineTarget& target, Wanted wanted,
                                      const ToolLimits& limits);

enum class Linkage : std::uint8_t { Program, Library };

/// Of objects and libraries in SPIR. Only a library may call functions that none of them defines.
Result<CompilerOutput> linkOffline(const std::vector<fs::path>& objects, std::string_view format, Linkage linkage,
                                   const ToolLimits& limits);

/// As a device's compiler would see it, in both the bytes and the listing.
Result<CompilerOutput> preprocess(const Bundle& bundle, const Dialect& dialect, const ToolLimits& limits);

} // namespace cldeck
