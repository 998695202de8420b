// The status bar's line on the last build and run, with a sign of progress while there is work.
#pragma once

namespace cldeck {

struct Bench;

void addRunStatus(const Bench& bench);

} // namespace cldeck
