// What each line of a project's kernels costs, as the device or the simulator has counted it.
#pragma once

#include "core/kernel_analysis/kernel_analysis.h"
#include "core/kernel_debug/coverage.h"
#include "core/profiling/roofline.h"

namespace cldeck {

/// How the atomic operations of one place in the source meet.
struct Contention {
    std::uint64_t atomics = 0;
    std::uint64_t addresses = 0;
    std::uint64_t mostOnAddress = 0;
    std::uint64_t mostOfItem = 0; // The most that one work-item makes.
    bool isLocal = false;
};

struct LineCost {
    Location place;
    LineCounts counts = {}; // The counts of the work-groups that ran.
    double share = 0;       // The line's share of all operations, with each sample scaled up to its launch.

    // Only the device counts these.
    Contention contention = {};      // Of the line's most contended operation.
    std::uint64_t promotedFlops = 0; // Done in double only because a constant is one.
    double idleOperations = 0;       // What lanes could have done while they waited for the line's branches.
};

struct LaunchCost {
    Coverage coverage;
    std::vector<LineCost> lines = {}; // By file and line.
    LineCounts counts = {};
    Location place = {};           // Of the kernel.
    KernelAnalysis analysis = {};  // Empty on a simulator.
    bool hasGuessedSize = false;   // Whether the driver may choose another local size than the one that was counted.
    std::uint64_t bufferBytes = 0; // The size of the variables that it is given.
    std::optional<double> nanoseconds = {}; // The median time of the original on the real device.

    /// flops() and globalBytes() are for the whole launch, and so are estimates if the simulator ran a sample.
    [[nodiscard]] double flops() const;
    [[nodiscard]] double globalBytes() const;
    /// The entry of this line, which is added if there is none.
    LineCost& lineAt(const Location& line);
    /// Drops the lines that cost nothing, and gives the others their shares and the launch their sum.
    void total();
};

struct LineProfile {
    Engine engine = Engine::Device;
    std::vector<LaunchCost> launches = {};
    std::vector<LineCost> lines = {}; // Over all launches, by file and line.
    std::string device = {};
    Roofline roofline = {};
    std::vector<PerformanceFinding> findings = {};
    Message untimed = {};       // Why the launches have no times.
    Message withoutDevice = {}; // Why the simulator counted, although no engine was named.
};

/// The lines of all launches together.
std::vector<LineCost> linesOf(std::span<const LaunchCost> launches);
/// Nothing unless the profile has counted every launch of the project, and none is in a loop.
std::optional<double> flopsOfRun(const LineProfile& profile, const Project& project);

// Each of these ratios is nullopt where the line has no such access or branch, or the device has no such cost.
/// The bytes that work-items asked for, as a share of the sectors fetched from global memory.
std::optional<double> coalescingOf(const LineCounts& counts);
/// Local memory transactions, as a multiple of how many there would be without bank conflicts.
std::optional<double> bankConflictsOf(const LineCounts& counts);
/// The share of branches at which neighbouring work-items diverge.
std::optional<double> divergenceOf(const LineCounts& counts);

/// The headers of a table of lines, after the one for the line itself.
std::vector<Message> costHeaders();
/// A line's cells under those headers, as text and number.
std::vector<std::pair<std::string, double>> costCells(const LineCost& line);

/// The launch's time and rates, and how they compare with the roofs. It names no cause.
Message describeRates(const LaunchCost& launch, const LineProfile& profile);
/// Which engine has counted, and why if it is not the one that was preferred.
Message describeEngine(const LineProfile& profile);

} // namespace cldeck
