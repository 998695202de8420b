// What the workbench has open, stored when the window closes and opened again at the next start.
#pragma once

#include "ui/workbench/session/bench.h"

namespace cldeck {

/// Connects to the shell's closing() and reopening().
void keepWorkspace(const Bench& bench);

} // namespace cldeck
