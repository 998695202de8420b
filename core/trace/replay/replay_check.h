// Replays a trace with instrumented kernels.
#pragma once

#include "core/model/device.h"
#include "core/supervision/supervision.h"
#include "core/trace/ledger/trace_checks.h"

namespace cldeck {

/// After a failure, `into` has what was found up to there.
Result<> checkByReplay(const trace::Trace& trace, const Device& device, TraceChecks& into,
                       const Supervision& supervision);

} // namespace cldeck
