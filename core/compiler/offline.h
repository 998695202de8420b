// Compiles and links without a device, with whichever installed clang can do the job.
#pragma once

#include "core/compiler/compiler_output.h"
#include "core/compiler/offline_target.h"

namespace cldeck {

/// An error in the source gives an output with `ok` false. A function that no unit defines is left to a later link.
Result<CompilerOutput> compileOffline(const Bundle& bundle, const OfflineTarget& target, Wanted wanted,
                                      const ToolLimits& limits);

enum class Linkage : std::uint8_t { Program, Library };

/// Links SPIR objects and libraries. Only a library may call functions that none of them defines.
Result<CompilerOutput> linkOffline(const std::vector<fs::path>& objects, std::string_view format, Linkage linkage,
                                   const ToolLimits& limits);

/// Preprocesses the source as a device's compiler would. The result is in both `bytes` and `listing`.
Result<CompilerOutput> preprocess(const Bundle& bundle, const Dialect& dialect, const ToolLimits& limits);

} // namespace cldeck
