// The worker process: answers requests with one driver, and keeps the last program and run between them.
#pragma once

#include "core/base/files.h"

namespace cldeck {

/// Without a library, the worker can only list the drivers. Returns only if it cannot start.
Error runWorker(const std::string& library, const fs::path& scratch);

} // namespace cldeck
