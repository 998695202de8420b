// The panel of what the kernels printed.
#pragma once

#include "ui/shell/actions.h"
#include "ui/workbench/session/last_run.h"

namespace cldeck {

QWidget* makeOutputPanel(LastRun& lastRun, const ActionRegistry& actions);

} // namespace cldeck
