// The panel of the driver's build log.
#pragma once

#include "ui/shell/actions.h"
#include "ui/workbench/session/project_builder.h"

namespace cldeck {

QWidget* makeBuildLogPanel(ProjectBuilder& builder, const ActionRegistry& actions);

} // namespace cldeck
