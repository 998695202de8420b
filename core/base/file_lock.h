// Lets one process at a time read, change and write a file that several share.
#pragma once

#include "core/base/files.h"

namespace cldeck {

/// Waits for its turn, and holds it until the descriptor is closed. Makes the lock file and its folder.
Result<Descriptor> takeLock(const fs::path& lockFile);

} // namespace cldeck
