// The debugger's engine that runs a launch whole on the real device, and steps through the log of one work-group.
#pragma once

#include "core/device_debug/logged_frame.h"
#include "core/kernel_debug/kernel_debugger.h"

namespace cldeck {

struct LogComparison;

class DeviceDebugger : public KernelDebugger {
public:
    explicit DeviceDebugger(std::unique_ptr<LaunchLogger> logger) : m_logger(std::move(logger)) {}

    [[nodiscard]] Engine engine() const override { return Engine::Device; }
    [[nodiscard]] const Build& build() const override { return m_logger->build(); }
    [[nodiscard]] const RunPlan& plan() const override { return m_logger->plan(); }
    [[nodiscard]] const std::vector<Location>& places() const override { return m_logger->places(); }

    Result<DebugState> resume(sim::StepMode mode, const Breakpoints& breakpoints,
                              const Supervision& supervision) override;
    Result<DebugState> goBack(sim::StepMode mode, const Breakpoints& breakpoints,
                              const Supervision& supervision) override;

    // These are in device_searches.cpp and device_comparison.cpp.
    Result<DebugState> startAt(const KernelFinding& finding, const Supervision& supervision) override;
    Result<DebugState> findDifference(const Device& other, std::optional<std::size_t> launch, std::string_view item,
                                      const Supervision& supervision) override;
    Result<DebugState> findAssignment(const std::string& expression, std::uint32_t frame,
                                      const Supervision& supervision) override;

private:
    /// What a move is looking for.
    struct Goal {
        sim::StepMode mode;
        std::size_t depth;
        std::vector<sim::SiteBreakpoint> breakpoints;
    };
    struct Stop {
        std::size_t item;
        sim::Halt::Cause cause = sim::Halt::Cause::Step;
        Message complaint = {};
    };

    [[nodiscard]] std::vector<sim::SiteBreakpoint> haltingSitesOf(const Breakpoints& breakpoints) const override
    {
        return goalOf(sim::StepMode::Continue, breakpoints).breakpoints;
    }
    Result<> stage(const LaunchInstance& instance, const Supervision& supervision) override;
    Result<DebugState> runTo(const Sizes& item, const Breakpoints& breakpoints,
                             const Supervision& supervision) override;
    Result<DebugState> switchTo(const Sizes& item, const Supervision& supervision) override;
    Result<sim::PluginMessage> answer(const sim::Command& question, const Supervision& supervision) override;

    [[nodiscard]] const GroupReplay& now() const { return m_timeline->now(); }
    [[nodiscard]] std::size_t depth() const { return now().items()[m_item].frames.size(); }
    /// Logs a work-group, and stands before it. The chosen work-item stays if it is in the group.
    Result<> load(std::uint64_t group, bool withLater, const Supervision& supervision);
    /// Gets more of the log. False if there can be no more.
    Result<bool> extend(const Supervision& supervision);
    /// Runs one wave, and gets more of the log if that needs it. False at the end of either.
    Result<bool> advance(const Supervision& supervision);
    [[nodiscard]] Goal goalOf(sim::StepMode mode, const Breakpoints& breakpoints) const;
    std::optional<Stop> stopIn(const GroupReplay& replay, const Goal& goal, const Supervision& supervision);
    Result<DebugState> forward(const Goal& goal, const Supervision& supervision);
    Result<DebugState> halt(const Stop& stop, Message news, const Supervision& supervision);
    sim::Rows survey(const sim::EvaluateInGroup& request, const Supervision& supervision);

    Result<std::optional<DebugState>> searchLaunch(const sim::WatchedByte& spot, std::uint64_t likely,
                                                   const Supervision& supervision) override;
    /// Goes to just before the statement that made the chosen work-item's record at this offset.
    Result<> seekRecord(std::size_t offset, const Supervision& supervision);
    /// Runs the project up to the instance on both devices, and tells whether any variable differs then.
    Result<bool> stageBoth(LaunchLogger& other, const LaunchInstance& instance, const Supervision& supervision);
    /// The work-item behind the first element of the staged launch's results that differs from the other device's.
    Result<std::optional<Sizes>> findDifferingItem(LaunchLogger& other, const Supervision& supervision);
    Result<DebugState> compareItem(LaunchLogger& other, const Sizes& item, bool resultDiffers,
                                   const Supervision& supervision);
    [[nodiscard]] Message describeComparison(const LogComparison& comparison, const LaunchLogger& other) const;

    std::unique_ptr<LaunchLogger> m_logger;
    std::unique_ptr<ReplayTimeline> m_timeline;
    std::uint64_t m_group = 0;
    std::size_t m_item = 0; // Among the group's.
    Sizes m_chosen;
    std::vector<std::uint64_t> m_groupsLeft; // Those in which a condition may hold, the next last.
    std::uint64_t m_groupsSeen = 0;
    bool m_hasHalted = false;
    bool m_hasDrifted = false; // Whether the launch that continued the log differed from the one that began it.
};

} // namespace cldeck
