// Formats the reports on traces as text.
#pragma once

#include "app/cli/console.h"
#include "core/workflows/analyse.h"

namespace cldeck::cli {

/// Prints where the time went, the totals and the problems; or else the calls that were asked for.
void printAnalysis(Console& console, const workflows::AnalyseReport& report);
/// The findings, what was left out, and the verdict.
std::string formatChecks(const TraceChecks& checks);
/// Returns the table that compares the kernels' times, or "" if there is none.
std::string formatChanges(const workflows::TraceComparison& comparison);
/// Returns a paragraph on whether the two traces' results agree.
std::string formatAgreement(const TraceAgreement& results);

} // namespace cldeck::cli
