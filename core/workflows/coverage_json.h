// The JSON that says which work-groups a check or a profile has covered.
#pragma once

#include "core/kernel_debug/coverage.h"
#include "core/workflows/project_input.h"
#include "core/workflows/report_json.h"

namespace cldeck::workflows {

/// The keys of a report that has no launches yet.
Json emptyCoverageInJson(const Preparation& preparation);
/// Returns the launch's entry.
Json& addCoverage(const Coverage& coverage, Json& document);

} // namespace cldeck::workflows
