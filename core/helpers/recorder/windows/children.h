// Carries the recorder into the processes that the application starts.
#pragma once

#include "core/helpers/recorder/windows/module_tables.h"

namespace cldeck::recorder {

void followChildren(Redirections& redirections);

} // namespace cldeck::recorder
