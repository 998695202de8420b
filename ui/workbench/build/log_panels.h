// The two panels of plain text: the driver's build log, and what the kernels printed.
#pragma once

#include "ui/shell/actions.h"
#include "ui/workbench/session/runner.h"

namespace cldeck {

QWidget* makeBuildLogPanel(Runner& runner, const ActionRegistry& actions);
QWidget* makeOutputPanel(Runner& runner, const ActionRegistry& actions);

} // namespace cldeck
