// Runs a project on Oclgrind with our plugin, one launch at a time, on what earlier steps left on a real device.
#pragma once

#include "core/model/step_walk.h"
#include "core/protocol/simulation.h"
#include "core/run/session.h"

#include <set>

namespace cldeck {

/// A project that builds, and the device that it is meant for.
struct SimulationInput {
    Project project;
    Overlay overlay;
    Device device;
};

/// One execution of one of the plan's launches.
struct LaunchInstance {
    std::size_t launch = 0;
    std::uint64_t stepsBefore = 0; // The steps executed before this one, as StepWalk counts them.
};

/// The first instance of each launch. With a kernel's name, only of that kernel's launches.
Result<std::vector<LaunchInstance>> firstInstancesOf(const RunPlan& plan, const std::string& kernel = {});

/// How often the loops around a launch run it.
std::uint64_t iterationsOf(const RunPlan& plan, std::size_t launch);

/// Every call blocks. For one thread at a time.
class Simulator {
public:
    static Result<std::unique_ptr<Simulator>> open(SimulationInput input, const Supervision& supervision);

    [[nodiscard]] const SimulationInput& input() const { return m_input; }
    [[nodiscard]] const Build& build() const { return *m_build; }
    /// The plan of the whole project. Each of its launches has a local size.
    [[nodiscard]] const RunPlan& plan() const { return m_plan; }

    /// Asks the driver for the local sizes that the project leaves open; until then, groups have up to 64 work-items.
    /// With a kernel's name, this applies only to that kernel's launches.
    Result<> useDriversLocalSizes(const Supervision& supervision, const std::string& kernel = {});
    /// How the launch's simulation differs from a run on the device. Each gap is a phrase that follows "Not covered:".
    [[nodiscard]] std::vector<Message> gapsOf(std::size_t launch) const;

    /// Makes this the launch that begin() runs. The steps since the launch that was last staged run on the real device.
    Result<> stage(const LaunchInstance& instance, const Supervision& supervision);
    /// False if the steps before the staged launch have failed.
    [[nodiscard]] bool isStaged() const { return m_walk.has_value(); }
    /// Call after simulating all groups of the staged launch. Later steps then start from the simulator's results, and
    /// the device skips that launch.
    Result<> keepResults(const Supervision& supervision);
    /// Starts the staged launch, which then waits for order(). A launch that is still under way is ended.
    Result<> begin(const Supervision& supervision);
    /// Sends the launch its options, and returns the plugin's first message.
    Result<sim::PluginMessage> order(sim::LaunchOptions orders, const Supervision& supervision);
    /// Sends a command, and returns the plugin's reply. An Outcome ends the launch. Fails if Oclgrind could not run it.
    Result<sim::PluginMessage> tell(const sim::Command& command, const Supervision& supervision);
    /// begin() and order(), for a purpose that never halts.
    Result<sim::Outcome> runThrough(sim::LaunchOptions orders, const Supervision& supervision);

    /// The source location of each site. Empty until the first begin().
    [[nodiscard]] const std::vector<Location>& places() const { return m_places; }
    [[nodiscard]] Location placeOf(std::uint32_t site) const;
    [[nodiscard]] KernelFinding locate(std::size_t launch, FindingFacts found) const;

private:
    Simulator(SimulationInput input, const Device& oclgrind, const fs::path& plugin);
    Result<> loadAsOnDevice(const Supervision& supervision);
    Result<> load(Bundle bundle, const std::string& macros, const Supervision& supervision);
    Result<> prepareDevice(const Supervision& supervision);
    Result<> advanceTo(std::uint64_t position, const Supervision& supervision);
    Result<sim::PluginMessage> hear(const protocol::Request& request, const Supervision& supervision);

    SimulationInput m_input;
    Session m_session;
    std::shared_ptr<const Build> m_build;
    RunPlan m_plan;
    std::set<std::uint64_t> m_sharedMemory; // The variables that are SVM on the device.
    std::set<std::size_t> m_guessedSizes;   // The launches whose local size is not yet the driver's.
    std::vector<Message> m_programGaps;
    std::map<std::size_t, Message> m_sizeGaps; // By launch.

    Session m_device;
    std::shared_ptr<const Build> m_deviceBuild;
    RunPlan m_devicePlan; // The plan for the real device, without the buffers' contents.

    RunPlan m_staged; // One launch, and what the variables hold after m_position steps.
    std::uint64_t m_position = 0;
    std::optional<StepWalk> m_walk; // The walk at m_position. Empty if the staged contents are not to be relied on.
    std::vector<Location> m_places;
    bool m_underWay = false;
};

} // namespace cldeck
