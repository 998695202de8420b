// The JSON of the findings in kernels, which several reports share.
#pragma once

#include "core/trace/ledger/trace_checks.h"
#include "core/workflows/report_json.h"

namespace cldeck::workflows {

Json findingInJson(const KernelFinding& finding);
/// Adds "findings" and "checks".
void addChecks(const TraceChecks& checks, Json& document);

} // namespace cldeck::workflows
