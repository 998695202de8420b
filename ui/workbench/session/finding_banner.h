// A profile's finding as a banner: its title, its evidence, what to try, and a button that goes to its line.
#pragma once

#include "core/kernel_debug/performance_finding.h"

class QLayout;

namespace cldeck {

class Shell;

void addFindingBanner(QLayout& layout, const PerformanceFinding& finding, Shell& shell);

} // namespace cldeck
