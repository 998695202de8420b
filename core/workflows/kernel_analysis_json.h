// The JSON of a kernel's analysis, which the reports of profiling and of compiling share.
#pragma once

#include "core/kernel_analysis/kernel_analysis.h"
#include "core/workflows/report_json.h"

namespace cldeck::workflows {

Json resourcesInJson(const KernelResources& resources);
Json occupancyInJson(const Occupancy& occupancy);
Json analysisInJson(const KernelAnalysis& analysis);

} // namespace cldeck::workflows
