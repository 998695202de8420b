// What can be done with the selected object.
#pragma once

#include "ui/shell/shell.h"
#include "ui/trace/trace_document.h"

namespace cldeck {

QList<QAction*> addObjectActions(Shell& shell, TraceDocument& document);

} // namespace cldeck
