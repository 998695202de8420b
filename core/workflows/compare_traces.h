// Compares two recordings of an application: the times of its kernels, and its results.
#pragma once

#include "core/trace/extraction/put_back_verdict.h"
#include "core/trace/performance/hotspots.h"
#include "core/trace/performance/totals.h"
#include "core/workflows/verdict.h"

namespace cldeck::workflows {

struct TracePair {
    fs::path before;
    std::shared_ptr<const Hotspots> after;
    /// If set, `after` is judged as a run with this edit put back. The earlier trace may then be missing.
    std::shared_ptr<const Substitution> edit = {};
    Tolerance tolerance = {};
};

struct TraceComparison {
    TraceAgreement results = {};
    std::optional<std::vector<KernelChange>> changes = {}; // Empty without an earlier trace, or if the edit never ran.
    std::optional<PutBackVerdict> edit = {};
    Message missingBaseline = {}; // Why there is no earlier trace.
};

/// A part of analyseTrace() and putBack(). The window also calls it alone, when only the tolerance has changed.
Result<TraceComparison> compareTraces(const TracePair& pair, const Supervision& supervision);

} // namespace cldeck::workflows
