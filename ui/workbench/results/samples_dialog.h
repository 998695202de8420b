// The single times behind a launch's median.
#pragma once

#include "core/model/timing.h"

#include <QWidget>

namespace cldeck {

void showSamples(const Timing& timing, QWidget* parent);

} // namespace cldeck
