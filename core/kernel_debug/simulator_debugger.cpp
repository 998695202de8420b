#include "core/kernel_debug/simulator_debugger.h"

#include "core/base/lookup.h"
#include "core/kernel_debug/geometry.h"

namespace cldeck {
namespace {

class SimulatorDebugger : public KernelDebugger {
public:
    explicit SimulatorDebugger(std::unique_ptr<Simulator> simulator) : m_simulator(std::move(simulator)) {}

    [[nodiscard]] Engine engine() const override { return Engine::Simulator; }
    [[nodiscard]] const Build& build() const override { return m_simulator->build(); }
    [[nodiscard]] const RunPlan& plan() const override { return m_simulator->plan(); }
    [[nodiscard]] const std::vector<Location>& places() const override { return m_simulator->places(); }

    /// Runs the finding's work-group until a fault halts it. The other access of a race may be in another group.
    Result<DebugState> startAt(const KernelFinding& finding, const Supervision& supervision) override;
    Result<DebugState> resume(sim::StepMode mode, const Breakpoints& breakpoints,
                              const Supervision& supervision) override
    {
        if (!state().halt)
            return state();
        return take(m_simulator->tell(sim::Resume{mode, m_item, sitesOf(breakpoints, places())}, supervision));
    }

private:
    Result<> stage(const LaunchInstance& instance, const Supervision& supervision) override
    {
        return m_simulator->stage(instance, supervision);
    }
    Result<DebugState> switchTo(const Sizes& item, const Supervision& supervision) override
    {
        return take(m_simulator->tell(sim::Select{item}, supervision));
    }
    Result<sim::PluginMessage> answer(const sim::Command& question, const Supervision& supervision) override
    {
        return m_simulator->tell(question, supervision);
    }
    Result<DebugState> runTo(const Sizes& item, const Breakpoints& breakpoints,
                             const Supervision& supervision) override;
    Result<std::optional<DebugState>> searchLaunch(const sim::WatchedByte& spot, std::uint64_t likely,
                                                   const Supervision& supervision) override;
    Result<DebugState> take(Result<sim::PluginMessage> heard);

    std::unique_ptr<Simulator> m_simulator;
    Sizes m_item;
    bool m_hasHalted = false;
};

Result<DebugState> SimulatorDebugger::startAt(const KernelFinding& finding, const Supervision& supervision)
{
    CLDECK_CHECK(m_simulator->useDriversLocalSizes(supervision));
    const LaunchInstance instance{std::min(finding.launch, plan().launches.size() - 1), finding.stepsBefore};
    CLDECK_CHECK(prepare(instance, supervision));
    m_item = groupOf(launch(), finding.found.access.item) ? finding.found.access.item : firstItemOf(launch());
    std::vector<std::uint64_t> groups = {groupOf(launch(), m_item).value_or(0)};
    if (const auto other = groupOf(launch(), finding.found.other.value_or(AccessSite()).item);
        other && other != groups.front())
        groups.push_back(*other);
    const auto begin = [&, item = m_item]() -> Result<DebugState> {
        CLDECK_CHECK(stage(instance, supervision));
        CLDECK_CHECK(m_simulator->begin(supervision));
        return take(
            m_simulator->order({sim::Purpose::Debug, groups, {}, {sim::StepMode::Continue, item, {}}}, supervision));
    };
    // Other faults may come first.
    CLDECK_TRY(DebugState state, begin());
    const bool halted = state.halt.has_value();
    while (state.halt && !(state.halt->finding && state.halt->finding->kind == finding.found.kind &&
                           (holds(state.frames, finding.place) || state.frames.front().line == finding.place.line ||
                            state.frames.front().line == finding.otherPlace.line))) {
        CLDECK_TRY(state, resume(sim::StepMode::Continue, {}, supervision));
    }
    return state.halt || !halted ? state : begin();
}

Result<DebugState> SimulatorDebugger::runTo(const Sizes& item, const Breakpoints& breakpoints,
                                            const Supervision& supervision)
{
    end();
    m_item = item;
    m_hasHalted = false;
    CLDECK_CHECK(m_simulator->begin(supervision));
    const std::vector<sim::SiteBreakpoint> sites = sitesOf(breakpoints, places());
    return take(
        m_simulator->order({.purpose = sim::Purpose::Debug,
                            .groups = groupsToDebug(item, sites),
                            .start = {sites.empty() ? sim::StepMode::Into : sim::StepMode::Continue, item, sites}},
                           supervision));
}

Result<std::optional<DebugState>> SimulatorDebugger::searchLaunch(const sim::WatchedByte& spot, std::uint64_t likely,
                                                                  const Supervision& supervision)
{
    CLDECK_TRY(const sim::Outcome outcome,
               m_simulator->runThrough({.purpose = sim::Purpose::FindWriter,
                                        .groups = groupsAround(groupCount(launch()), likely),
                                        .watched = spot},
                                       {supervision.stop, supervision.timeout, supervision.onActivity}));
    if (!outcome.writer)
        return std::nullopt;
    m_item = outcome.writer->item;
    CLDECK_CHECK(m_simulator->begin(supervision));
    CLDECK_TRY(DebugState state, take(m_simulator->order({sim::Purpose::Debug,
                                                          {groupOf(launch(), m_item).value_or(0)},
                                                          {},
                                                          {sim::StepMode::Continue, m_item, {}},
                                                          spot,
                                                          outcome.writes},
                                                         supervision)));
    state.news = joined(state.news, " ", describeShortSearch(outcome.groups));
    return state;
}

Result<DebugState> SimulatorDebugger::take(Result<sim::PluginMessage> heard)
{
    end();
    CLDECK_TRY(sim::PluginMessage pluginMessage, std::move(heard));
    if (const auto* outcome = std::get_if<sim::Outcome>(&pluginMessage))
        return end(joined(m_hasHalted ? Message() : describeMiss(m_item), " ",
                          Message::tr("%1 has ended. Work-groups simulated: %2 of %3.")
                              .with(launch().kernel, outcome->groups, groupCount(launch()))));
    auto* halt = std::get_if<sim::Halt>(&pluginMessage);
    if (halt == nullptr || halt->frames.empty())
        return protocol::damaged();
    m_hasHalted = true;
    m_item = halt->item;
    const Message news = halt->finding ? m_simulator->locate(state().launch, *halt->finding).describe() : Message();
    return haltAt(std::move(*halt), news);
}

} // namespace

Result<std::unique_ptr<KernelDebugger>> openSimulatorDebugger(SimulationInput input, const Supervision& supervision)
{
    CLDECK_TRY(auto simulator, Simulator::open(std::move(input), supervision));
    // Oclgrind's own local size is one work-item, which leaves no work-group to look at.
    if (!simulator->input().device.isSimulator())
        CLDECK_CHECK(simulator->useDriversLocalSizes(supervision));
    return std::make_unique<SimulatorDebugger>(std::move(simulator));
}

} // namespace cldeck
