// The pieces that the JSON of the reports on traces shares.
#pragma once

#include "core/workflows/analyse.h"
#include "core/workflows/report_json.h"

namespace cldeck::workflows {

void addTimeAnalysis(const Hotspots& hotspots, const TimeAnalysis& time, Json& document);
void addComparison(const TraceComparison& comparison, Json& document);

} // namespace cldeck::workflows
