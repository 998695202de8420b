// Who may open a file.
#pragma once

#include "core/base/files.h"

namespace cldeck {

/// Without opening it, which for a device has effects. A file that is closed to all counts as closed to root too.
bool canReadAndWrite(const fs::path& path);
/// Its name, or else its number.
std::string groupOf(const fs::path& path);

} // namespace cldeck
