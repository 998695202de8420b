// Takes the project's build options from a recording of its application.
#pragma once

#include "ui/workbench/session/bench.h"

namespace cldeck {

void addTraceOptionsAction(const Bench& bench);

} // namespace cldeck
