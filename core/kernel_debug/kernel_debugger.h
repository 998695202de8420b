// Steps through one launch of a project in the simulator.
#pragma once

#include "core/kernel_debug/breakpoint.h"
#include "core/kernel_debug/simulator.h"

namespace cldeck {

/// Where the debugger stands, or how it has ended.
struct DebugState {
    std::size_t launch = 0;
    std::optional<sim::Halt> halt = {}; // Empty once the launch is over.
    std::vector<Location> frames = {};  // The source location of each of the halt's stack frames.
    Message news = {};
    bool isFault = false;
};

/// Every call blocks. For one thread at a time.
class KernelDebugger {
public:
    using Breakpoints = std::vector<LineBreakpoint>;

    static Result<std::unique_ptr<KernelDebugger>> open(SimulationInput input, const Supervision& supervision);
    [[nodiscard]] const Simulator& simulator() const { return *m_simulator; }

    /// The default launch is the first that reaches a breakpoint. Without any breakpoint, halts at the first line.
    Result<DebugState> start(std::optional<std::size_t> launch, std::string_view item, const Breakpoints& breakpoints,
                             const Supervision& supervision);
    /// Runs a finding's work-group until a fault halts it. The other access of a race may be in another group.
    Result<DebugState> startAt(const KernelFinding& finding, const Supervision& supervision);
    /// Halts just after the last write to this byte of a variable, going back through the steps of the project.
    Result<DebugState> findWriter(const std::string& variable, std::uint64_t offset, const Supervision& supervision);

    // The methods below need the debugger to be halted.
    Result<DebugState> resume(sim::StepMode mode, const Breakpoints& breakpoints, const Supervision& supervision);
    /// Switches to another work-item. One in another work-group is run from the start, up to the current line.
    Result<DebugState> select(std::string_view item, const Supervision& supervision);

    template <typename Reply>
    Result<Reply> ask(const sim::Command& question, const Supervision& supervision)
    {
        if (!m_state.halt)
            return badInput(Message::tr("The debugger is not running."));
        CLDECK_TRY(sim::PluginMessage pluginMessage, m_simulator->tell(question, supervision));
        if (auto* reply = std::get_if<Reply>(&pluginMessage))
            return std::move(*reply);
        return protocol::damaged();
    }

private:
    explicit KernelDebugger(std::unique_ptr<Simulator> simulator) : m_simulator(std::move(simulator)) {}

    [[nodiscard]] const LaunchPlan& launch() const { return m_simulator->plan().launches.at(m_state.launch); }
    [[nodiscard]] std::vector<sim::SiteBreakpoint> sitesOf(const Breakpoints& breakpoints) const;
    Result<DebugState> runTo(const Sizes& item, const Breakpoints& breakpoints, const Supervision& supervision);
    Result<std::optional<DebugState>> searchInstance(const LaunchInstance& instance, const sim::WatchedByte& spot,
                                                     double fraction, const Supervision& supervision);
    Result<DebugState> take(Result<sim::PluginMessage> heard);
    [[nodiscard]] Message describeHalt(const sim::Halt& halt) const;

    std::unique_ptr<Simulator> m_simulator;
    DebugState m_state;
    Sizes m_item;
    bool m_hasHalted = false;
};

/// The first launch whose kernel leads to this line.
std::optional<std::size_t> launchReaching(const Bundle& bundle, const RunPlan& plan, const Location& line);

} // namespace cldeck
