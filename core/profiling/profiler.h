// Profiles a project's launches with either engine, times them on the device, and says what to change.
#pragma once

#include "core/profiling/line_profile.h"

namespace cldeck {

class Profiler {
public:
    /// `session` is for the input's device, and is left with another program.
    Profiler(SimulationInput input, Session& session) : m_input(std::move(input)), m_session(session) {}

    /// Without an engine, the device counts if it can. Only the simulator takes a sample of groups.
    Result<LineProfile> profile(std::optional<Engine> engine, const Sampling& sampling, const Supervision& supervision);
    /// Gives the profile the roofs of these peaks, and the findings that follow with them.
    Result<> judge(LineProfile& profile, const Peaks& peaks, const Supervision& supervision);

private:
    /// The instance's launch, with the local size that it was counted with if that is the driver's.
    [[nodiscard]] LaunchPlan launchOf(std::size_t instance, const LaunchCost& cost) const;
    Result<> analyse(LineProfile& profile, const Supervision& supervision);
    /// Of each of the plan's launches.
    Result<std::vector<Timing>> time(const Supervision& supervision);
    Result<std::vector<LaunchCost>> onDevice(const Supervision& supervision);
    Result<std::vector<LaunchCost>> inSimulator(const Sampling& sampling, const Supervision& supervision);

    SimulationInput m_input;
    Session& m_session;
    std::shared_ptr<const Build> m_build;
    RunPlan m_plan;
    std::vector<LaunchInstance> m_instances;
};

} // namespace cldeck
