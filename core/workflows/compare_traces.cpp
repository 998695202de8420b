#include "core/workflows/compare_traces.h"

namespace cldeck::workflows {
namespace {

/// A kernel is slower with checks, and after the wait and the reads that recording its data takes.
std::uint32_t slowingOptionsOf(const Hotspots& hotspots)
{
    return hotspots.trace ? hotspots.trace->records().header().options & (trace::withData | trace::withChecks) : 0;
}

std::vector<KernelChange> changesBetween(const Hotspots& before, const Hotspots& after)
{
    std::vector<KernelChange> changes = compareKernels(before.timeline, after.timeline);
    if (slowingOptionsOf(before) == slowingOptionsOf(after))
        return changes;
    for (KernelChange& change : changes) {
        change.trend.reset();
        change.isComparable = false;
    }
    return changes;
}

} // namespace

Result<TraceComparison> compareTraces(const TracePair& pair, const Supervision& supervision)
{
    const Hotspots& after = *pair.after;
    const bool judgesEdit = pair.edit && after.trace;
    const Result<Hotspots> before = loadHotspots(pair.before, supervision);
    if (!before && (!judgesEdit || before.error().fault == Fault::Stopped))
        return fail(before.error());
    const trace::Trace* earlier = before ? before->trace.get() : nullptr;

    supervision.announce(Message::tr("Comparing…"));
    TraceComparison comparison;
    if (judgesEdit) {
        CLDECK_TRY(const PutBackVerdict verdict,
                   judgePutBack(earlier, *after.trace, *pair.edit, pair.tolerance, supervision.stop));
        comparison = {.results = verdict.results, .edit = verdict};
    } else {
        CLDECK_TRY(comparison.results, compareResults(earlier, after.trace.get(), {pair.tolerance}, supervision.stop));
    }
    if (!before)
        comparison.missingBaseline =
            joined(Message::tr("There is nothing to compare with."), " ", before.error().message);
    else if (!comparison.edit || comparison.edit->replaced + comparison.edit->launches > 0)
        comparison.changes = changesBetween(*before, after);
    return comparison;
}

} // namespace cldeck::workflows
