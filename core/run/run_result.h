// What came of running a project. The buffers' contents stay in the worker, from which a Session reads them.
#pragma once

#include "core/data/verdict.h"
#include "core/model/timing.h"

namespace cldeck {

struct RunResult {
    std::uint64_t id = 0;
    RunPlan plan; // Without its bytes.
    std::vector<Check> checks;
    Message finding;                    // A stray access that was noticed, if any.
    std::string driverOutput;           // What the driver wrote to stderr.
    std::vector<std::uint64_t> changed; // The buffers that the kernels altered.
    std::vector<Timing> timings;        // One for each launch: of the checked run, until it has been measured.

    Transfers transfers;

    /// Whether nothing was found to be wrong, which is less than a match.
    [[nodiscard]] bool ok() const;
    /// With the expectations. A stray access is a difference.
    [[nodiscard]] Agreement agreement() const;
};

struct Throughput {
    double items = 0; // Work-items a second.
    double bytes = 0; // A second, as if each of the launch's buffers were read or written once.
};

Throughput throughputOf(const RunResult& result, std::size_t launch);
double totalOfMedians(const std::vector<Timing>& timings);

/// The baseline's time for the same kernel by the same clock, at the same position if it can be. Null without one.
const Timing* findBaseline(const std::vector<Timing>& baseline, std::size_t launch, const Timing& timing);
/// A shorter time is called faster only for a result that matches.
Message describeTrend(const Timing& timing, const Timing& baseline, Agreement agreement);
/// For a shorter time whose result is wrong or not verified. `share` is the new time over the old.
Message describeUnprovenGain(double share, Agreement agreement);

Message describeError(const Comparison& comparison);
Message describeTolerance(const Tolerance& tolerance);
/// "y matches", or how many elements do not and which is the first.
Message describeCheck(const Check& check);

} // namespace cldeck
