// Each work-item's value of an expression at a line, as the device debugger logs it for all work-groups.
#pragma once

#include "core/kernel_debug/simulator.h"

namespace cldeck {

struct Probe {
    Location line;
    std::string expression;
    std::uint32_t visit = 0; // Which of a work-item's visits to keep, from 1; 0 for the last.
};

struct ProbeResult {
    std::string device;
    LaunchPlan launch;
    Layout layout;
    Bytes values;                  // One element for each work-item, x fastest. Zero where none was kept.
    Bytes visits;                  // A uint for each work-item: how often it reached the line.
    std::uint32_t leastVisits = 1; // A work-item with fewer has no value.
    std::uint64_t reached = 0;
    Message caveats = {}; // Why the values may not be those of a plain launch.
};

/// Without `launch`, probes the first launch that leads to the line. In a loop, the first iteration is probed.
Result<ProbeResult> runProbe(const SimulationInput& input, const Probe& probe, std::optional<std::size_t> launch,
                             const Supervision& supervision);

Message describeProbe(const ProbeResult& result);
/// How many work-items have different values in the two results, and which is the first of them.
Message describeDifference(const ProbeResult& first, const ProbeResult& second);
Sizes itemAt(const ProbeResult& result, std::uint64_t index);

} // namespace cldeck
