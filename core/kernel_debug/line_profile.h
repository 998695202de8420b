// What each line of a project's kernels costs in the simulator, and where that puts them under the device's roofline.
#pragma once

#include "core/kernel_debug/coverage.h"
#include "core/model/peak.h"

namespace cldeck {

struct LineCost {
    Location place;
    sim::Counts counts = {}; // The counts of the work-groups that ran.
    double share = 0;        // The line's share of all operations, with each sample scaled up to its launch.
};

struct LaunchCost {
    Coverage coverage;
    sim::Counts counts = {};
    std::optional<double> nanoseconds = {}; // The launch's time on the real device.

    /// flops() and globalBytes() are for the whole launch, estimated from the sample.
    [[nodiscard]] double flops() const;
    [[nodiscard]] double globalBytes() const;
};

struct Roofline {
    double gflops = 0; // 0 until the device's peaks have been measured.
    double gbps = 0;
};

struct LineProfile {
    std::vector<LineCost> lines; // By file and line.
    std::vector<LaunchCost> launches;
    std::string device;
    Roofline roofline = {};
    Message untimed = {}; // Why the launches have no times.
};

Result<LineProfile> profileKernels(SimulationInput input, const Sampling& sampling, const Supervision& supervision);
Roofline rooflineOf(const Peaks& peaks);
/// Nothing unless the profile has counted every launch of the project, and none is in a loop.
std::optional<double> flopsOfRun(const LineProfile& profile, const Project& project);

// Each of these ratios is nullopt where the line has no such access or branch.
/// The bytes that work-items asked for, as a share of the sectors fetched from global memory.
std::optional<double> coalescingOf(const sim::Counts& counts);
/// Local memory transactions, as a multiple of how many there would be without bank conflicts.
std::optional<double> bankConflictsOf(const sim::Counts& counts);
/// The share of branches at which neighbouring work-items diverge.
std::optional<double> divergenceOf(const sim::Counts& counts);

/// A line's row in a table, as text and number: the share, the four counts, and the three ratios above.
std::vector<std::pair<std::string, double>> costCells(const sim::Counts& counts, double share);

/// What bounds the launch, in a sentence or two.
Message describeBound(const LaunchCost& launch, const LineProfile& profile);

} // namespace cldeck
