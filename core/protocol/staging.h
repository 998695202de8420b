// Lays a request's headers out on disk, where a compiler in a helper process can find them.
#pragma once

#include "core/base/files.h"
#include "core/model/program.h"

namespace cldeck::protocol {

/// Empties `folder` and fills it. Returns the -I options for a compiler that works there: relative ones, so that they
/// hold no space and are the same in every process, which keeps drivers' caches warm.
Result<std::vector<std::string>> stage(const ProgramText& program, const fs::path& folder);

} // namespace cldeck::protocol
