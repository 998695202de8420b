// Earlier times to judge a run against: what `cldeck-cli run --json` printed.
#pragma once

#include "core/base/files.h"
#include "core/model/timing.h"

namespace cldeck {

Result<std::vector<Timing>> readBaseline(const fs::path& file);

} // namespace cldeck
