// What libclang knows and drivers do not tell: how types are laid out, and signatures where a driver gives none.
#pragma once

#include "core/base/files.h"
#include "core/protocol/messages.h"

namespace cldeck {

/// libclang can crash, so this runs in cldeck-lsp only.
Result<protocol::Described> describeProgram(const protocol::Describe& request, const fs::path& stagingFolder);

} // namespace cldeck
