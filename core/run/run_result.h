// The result of running a project. The buffers' contents stay in the worker, from which a Session reads them.
#pragma once

#include "core/data/verdict.h"
#include "core/model/timing.h"
#include "core/protocol/messages.h"

namespace cldeck {

struct RunResult {
    std::uint64_t id = 0;
    RunPlan plan; // Without the buffers' initial and expected bytes.
    std::vector<Check> checks;
    Message finding;                    // An out-of-bounds access that was detected, if any.
    std::string driverOutput;           // What the driver wrote to stderr.
    std::vector<std::uint64_t> changed; // The buffers that the kernels altered.
    /// One for each launch. Until the run is measured, they are the times of the checked run.
    std::vector<Timing> timings;

    Transfers transfers;
    std::vector<protocol::CheckedLaunch> checkedLaunches; // One for each launch, if they were instrumented.

    /// Whether nothing was found to be wrong. That is weaker than a verified match.
    [[nodiscard]] bool ok() const;
    /// The agreement with the expectations. An out-of-bounds access counts as a difference.
    [[nodiscard]] Agreement agreement() const;
};

struct Throughput {
    double items = 0; // Work-items per second.
    double bytes = 0; // Bytes per second, as if each of the launch's buffers were read or written once.
};

Throughput throughputOf(const RunResult& result, std::size_t launch);
double totalOfMedians(const std::vector<Timing>& timings);
/// The time and the bytes of all launches, each as often as its loops run it. The timing has no samples.
Timing totalTimingOf(const RunResult& result);
double totalBytesOf(const RunResult& result);

/// The baseline's timing of the same kernel by the same clock, preferably at the same position. Null if there is none.
const Timing* findBaseline(const std::vector<Timing>& baseline, std::size_t launch, const Timing& timing);
/// A ratio of two times, without its sign: "0.25", "1.20" or "1 632".
std::string formatFactor(double factor);
/// A shorter time is called faster only for a result that matches.
Message describeTrend(const Timing& timing, const Timing& baseline, Agreement agreement);
/// For a shorter time whose result is wrong or not verified. `share` is the new time over the old.
Message describeUnprovenGain(double share, Agreement agreement);

Message describeError(const Comparison& comparison);
Message describeTolerance(const Tolerance& tolerance);
/// "y matches", or how many elements do not and which is the first.
Message describeCheck(const Check& check);

} // namespace cldeck
