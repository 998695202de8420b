// The reports on traces as text.
#pragma once

#include "app/cli/console.h"
#include "core/workflows/analyse.h"

namespace cldeck::cli {

/// Where the time went, the totals and the problems; or else the calls that were asked for.
void printAnalysis(Console& console, const workflows::AnalyseReport& report);
/// The table of the kernels' times, if there is one.
std::string formatChanges(const workflows::TraceComparison& comparison);
/// What became of the results, in a paragraph.
std::string formatAgreement(const TraceAgreement& results);

} // namespace cldeck::cli
