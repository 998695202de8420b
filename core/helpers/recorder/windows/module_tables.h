// Changes where a loaded module's imports and exports lead.
#pragma once

#include "core/base/windows/win32.h"

#include <map>

namespace cldeck::recorder {

/// Our function for each of the system's or the loader's.
using Redirections = std::map<void*, void*>;

void redirectImports(HMODULE module, const Redirections& redirections);
/// That reaches GetProcAddress, and the modules that are loaded later.
void redirectExports(HMODULE module, const Redirections& redirections);

} // namespace cldeck::recorder
