// The status bar's line on the last build and run, with a sign of progress while there is work.
#pragma once

class QStatusBar;

namespace cldeck {

class Runner;

void addRunStatus(QStatusBar& bar, Runner& runner);

} // namespace cldeck
