// Starting the kernel debugger with the engine that suits the kernel, and running a list of moves in it.
#pragma once

#include "core/kernel_debug/kernel_debugger.h"
#include "core/workflows/project_input.h"

namespace cldeck::workflows {

struct FromTheStart {};

struct AtLastWrite {
    std::string variable;
    std::uint64_t offset = 0;
    std::optional<std::size_t> lastStep = {}; // The project's later steps are left out.
};

struct AtDifference {
    Device other;
};

struct DebugStart {
    std::variant<FromTheStart, KernelFinding, AtLastWrite, AtDifference> where = {};
    std::optional<Engine> engine = {}; // By default the simulator, where it can do what is asked.
    std::optional<std::size_t> launch = {};
    std::string item = {};
    KernelDebugger::Breakpoints breakpoints = {};
    std::string kernel = {};   // Without a `launch`, its first launch is taken.
    bool stopsOnEntry = false; // If set, the breakpoints only choose the launch.
};

Result<std::shared_ptr<KernelDebugger>> openDebugger(const ProjectInput& input, const DebugStart& start,
                                                     Preparation& prepared, const Supervision& supervision);
Result<DebugState> startDebugger(KernelDebugger& debugger, const DebugStart& start, const Supervision& supervision);

using DebugMove =
    std::function<Result<DebugState>(KernelDebugger&, const KernelDebugger::Breakpoints&, const Supervision&)>;

/// "continue", "over", "into" or "out"; one of those after "back-"; "item=ID"; or "assignment=EXPRESSION".
Result<DebugMove> parseMove(const std::string& text);
bool needsDeviceEngine(const std::string& move);

struct DebugRequest {
    ProjectInput input;
    DebugStart start;                    // A breakpoint's file is named as for findSource().
    std::vector<std::string> moves = {}; // As for parseMove().
    std::vector<std::string> watches = {};
};

struct DebugStop {
    DebugState state;
    sim::Values values = {};
};

struct DebugReport {
    Verdict verdict;
    Preparation preparation = {};
    std::optional<Engine> engine = {};
    std::vector<DebugStop> stops = {};
};

/// The verdict is Fault::Code if the debugger has halted at a fault or a difference.
DebugReport debugProject(const DebugRequest& request, const Supervision& supervision);
std::string formatJson(const DebugReport& report);

} // namespace cldeck::workflows
