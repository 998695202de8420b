// Writes a project as a host program that needs nothing of cldeck.
#pragma once

#include "core/base/files.h"
#include "core/compiler/build.h"
#include "core/model/plan.h"

namespace cldeck {

enum class HostLanguage : std::uint8_t { Cpp, Python };

/// The folder gets the program, the kernel's source and headers, and NAME.bin with each variable's initial contents.
/// The program runs the steps in that folder and writes NAME.out.bin for each variable. Returns the files' names.
Result<std::vector<std::string>> exportProgram(RunPlan plan, const Build& build, HostLanguage language,
                                               const fs::path& folder, bool force = false);

} // namespace cldeck
