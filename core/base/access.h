// Who may open a file.
#pragma once

#include "core/base/files.h"

namespace cldeck {

/// Does not open the file, since opening a device has side effects. A mode that denies everyone denies root too.
bool canReadAndWrite(const fs::path& path);
/// The name of the file's group, or else the group's number.
std::string groupOf(const fs::path& path);

} // namespace cldeck
