// A project on Oclgrind with our plugin: one launch at a time, on what the launches before it left on a real device.
#pragma once

#include "core/protocol/simulation.h"
#include "core/workbench/session.h"

namespace cldeck {

/// A project that builds, and the device that it is meant for.
struct SimulationInput {
    Project project;
    Overlay overlay;
    Device device;
};

/// One execution of one of the plan's launches.
struct Turn {
    std::size_t launch = 0;
    std::uint64_t stepsBefore = 0; // As StepWalk counts them.
    bool repeats = false;          // Whether a loop runs the launch again.
};

/// The first of each launch. With a kernel's name, only of its launches.
Result<std::vector<Turn>> firstTurnsOf(const RunPlan& plan, const std::string& kernel = {});

/// Every call blocks. For one thread at a time.
class Simulator {
public:
    static Result<std::unique_ptr<Simulator>> open(SimulationInput input, const Supervision& supervision);

    [[nodiscard]] const SimulationInput& input() const { return m_input; }
    [[nodiscard]] const Build& build() const { return *m_build; }
    /// Of the whole project. Each of its launches has a local size.
    [[nodiscard]] const RunPlan& plan() const { return m_plan; }

    /// Makes this the launch that begin() runs. The steps before it run on the real device, unless that is not `safe`.
    Result<> stage(const Turn& turn, const Supervision& supervision, bool safe = true);
    /// Starts the staged launch, which then waits for its orders. One that is still under way is ended.
    Result<> begin(const Supervision& supervision);
    /// Gives the first thing that the plugin says after them.
    Result<sim::Speech> order(sim::Orders orders, const Supervision& supervision);
    /// After an Outcome, the launch is over. That Oclgrind could not run it is an error.
    Result<sim::Speech> tell(const sim::Command& command, const Supervision& supervision);
    /// begin() and order(), for a purpose that never halts.
    Result<sim::Outcome> runThrough(sim::Orders orders, const Supervision& supervision);

    /// By site, from the first begin() on.
    [[nodiscard]] const std::vector<Location>& places() const { return m_places; }
    [[nodiscard]] Location placeOf(std::uint32_t site) const;

private:
    Simulator(SimulationInput input, const Device& oclgrind, const fs::path& plugin);
    Result<sim::Speech> hear(const protocol::Request& request, const Supervision& supervision);

    SimulationInput m_input;
    Session m_session;
    std::optional<Session> m_earlier;
    std::shared_ptr<const Build> m_build;
    RunPlan m_plan;
    RunPlan m_staged;
    std::vector<Location> m_places;
    bool m_underWay = false;
};

} // namespace cldeck
