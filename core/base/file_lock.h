// Lets one process at a time read, change and write a file that several share.
#pragma once

#include "core/base/files.h"

namespace cldeck {

/// Blocks until it has the lock, which lasts until the descriptor is closed. Creates the lock file and its folder.
Result<Descriptor> takeLock(const fs::path& lockFile);

} // namespace cldeck
