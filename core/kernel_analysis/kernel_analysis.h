// What a device's compiler made of one kernel: its resources, its occupancy on a GPU, and its vector code on a CPU.
#pragma once

#include "core/compiler/build.h"
#include "core/kernel_analysis/occupancy.h"
#include "core/kernel_analysis/vectorization.h"
#include "core/kernel_debug/performance_finding.h"
#include "core/model/plan.h"
#include "core/supervision/supervision.h"

namespace cldeck {

struct KernelAnalysis {
    KernelResources resources = {}; // With the kernel's name.
    Location place = {};            // The kernel's first line.
    std::optional<Occupancy> occupancy = {};
    std::uint64_t computeUnits = 0;       // As the occupancy counts them.
    std::vector<AnalysedLoop> loops = {}; // Only those whose verdict is established.
    Message remark = {};                  // Why a part is missing, such as a tool that is not installed.
};

/// Builds the program once more, in a worker of its own, and launches nothing. `build` must be ok. A part that cannot
/// be had is left out with a remark, so only a stop or an unknown kernel is an error.
Result<KernelAnalysis> analyseKernel(const Device& device, const Build& build, const LaunchPlan& launch,
                                     const Supervision& supervision);

/// NotVectorized, LowOccupancy and Spills. A loop is reported only if one of `hotLines` is among its scalar lines.
std::vector<PerformanceFinding> findingsOf(const KernelAnalysis& analysis, const LaunchPlan& launch,
                                           std::span<const Location> hotLines);

/// "Registers 32, Local bytes 2048", and so on.
Message describeResources(const KernelResources& resources);
Message describeLoop(const AnalysedLoop& loop);
/// One line each for the resources, the occupancy, the loops and the remark.
std::vector<Message> describeAnalysis(const KernelAnalysis& analysis);

} // namespace cldeck
