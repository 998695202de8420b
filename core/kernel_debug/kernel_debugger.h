// Steps through one launch of a project. This is what the two engines, the simulator and the device, have in common.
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
    Message caveats = {}; // Why the values may not be those of a plain launch.
};

/// Every call blocks. For one thread at a time.
class KernelDebugger {
public:
    using Breakpoints = std::vector<LineBreakpoint>;

    KernelDebugger() = default;
    KernelDebugger(const KernelDebugger&) = delete;
    KernelDebugger& operator=(const KernelDebugger&) = delete;
    virtual ~KernelDebugger() = default;

    [[nodiscard]] virtual Engine engine() const = 0;
    [[nodiscard]] virtual const Build& build() const = 0;
    [[nodiscard]] virtual const RunPlan& plan() const = 0;
    /// The source location of each site.
    [[nodiscard]] virtual const std::vector<Location>& places() const = 0;

    /// The default launch is the first that reaches a breakpoint. Without any breakpoint, halts at the first line.
    Result<DebugState> start(std::optional<std::size_t> launch, std::string_view item, const Breakpoints& breakpoints,
                             const Supervision& supervision);
    /// Halts the finding's work-item on its line.
    virtual Result<DebugState> startAt(const KernelFinding& finding, const Supervision& supervision) = 0;
    /// Halts at the last write to this byte of a variable, going back through the steps of the project.
    Result<DebugState> findWriter(const std::string& variable, std::uint64_t offset, const Supervision& supervision);
    /// Halts before the first statement whose value differs on the other device. Without a work-item, takes the one
    /// that wrote the first element that differs. Only the device engine can do this.
    virtual Result<DebugState> findDifference(const Device& other, std::optional<std::size_t> launch,
                                              std::string_view item, const Supervision& supervision);

    // The methods below need the debugger to be halted.
    /// The line on which the breakpoint halts. Nothing if this launch cannot come to it.
    [[nodiscard]] std::optional<int> haltingLineOf(const LineBreakpoint& breakpoint) const;
    virtual Result<DebugState> resume(sim::StepMode mode, const Breakpoints& breakpoints,
                                      const Supervision& supervision) = 0;
    /// Switches to another work-item. One in another work-group is run from the start, up to the current line.
    Result<DebugState> select(std::string_view item, const Supervision& supervision);
    /// Like resume(), but backwards. Only the device engine can do this and findAssignment().
    virtual Result<DebugState> goBack(sim::StepMode mode, const Breakpoints& breakpoints,
                                      const Supervision& supervision);
    /// Goes back to just before the statement that gave the expression its value, in whichever work-item that was.
    virtual Result<DebugState> findAssignment(const std::string& expression, std::uint32_t frame,
                                              const Supervision& supervision);

    template <typename Reply>
    Result<Reply> ask(const sim::Command& question, const Supervision& supervision)
    {
        if (!m_state.halt)
            return badInput(Message::tr("The debugger is not running."));
        CLDECK_TRY(sim::PluginMessage pluginMessage, answer(question, supervision));
        if (auto* reply = std::get_if<Reply>(&pluginMessage))
            return std::move(*reply);
        return protocol::damaged();
    }

protected:
    [[nodiscard]] virtual std::vector<sim::SiteBreakpoint> haltingSitesOf(const Breakpoints& breakpoints) const
    {
        return sitesOf(breakpoints, places());
    }
    /// Makes the instance ready to run, and gives its launch a local size.
    virtual Result<> stage(const LaunchInstance& instance, const Supervision& supervision) = 0;
    /// Runs the staged launch from its start.
    virtual Result<DebugState> runTo(const Sizes& item, const Breakpoints& breakpoints,
                                     const Supervision& supervision) = 0;
    /// The work-item must be of the current work-group.
    virtual Result<DebugState> switchTo(const Sizes& item, const Supervision& supervision) = 0;
    /// Looks for a write in the staged launch, first in the `likely` work-group.
    virtual Result<std::optional<DebugState>> searchLaunch(const sim::WatchedByte& spot, std::uint64_t likely,
                                                           const Supervision& supervision) = 0;
    virtual Result<sim::PluginMessage> answer(const sim::Command& question, const Supervision& supervision) = 0;

    [[nodiscard]] const DebugState& state() const { return m_state; }
    [[nodiscard]] const LaunchPlan& launch() const { return plan().launches.at(m_state.launch); }
    Result<> prepare(const LaunchInstance& instance, const Supervision& supervision);
    /// `places` has the location of each site at which a work-item can halt.
    static std::vector<sim::SiteBreakpoint> sitesOf(const Breakpoints& breakpoints,
                                                    const std::vector<Location>& places);
    /// The chosen work-item's group, then those that conditions name, then all others if a condition could hold
    /// anywhere.
    [[nodiscard]] std::vector<std::uint64_t> groupsToDebug(const Sizes& item,
                                                           const std::vector<sim::SiteBreakpoint>& breakpoints) const;
    /// Both set the state, and return it. Without `news`, a halt says where it is.
    DebugState haltAt(sim::Halt halt, Message news = {}, Message caveats = {});
    DebugState end(Message news = {});
    static Message describeMiss(const Sizes& item);
    [[nodiscard]] Message describeShortSearch(std::uint64_t groups) const;

private:
    DebugState m_state;
};

/// The first launch whose kernel leads to this line.
std::optional<std::size_t> launchReaching(const Bundle& bundle, const RunPlan& plan, const Location& line);

} // namespace cldeck
