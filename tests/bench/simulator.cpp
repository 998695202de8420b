// Reaching a breakpoint with either engine, and a full check beside plain Oclgrind with its own.
// Usage: bench-simulator resources/examples

#include "core/device_debug/device_debugger.h"
#include "core/devices/scan.h"
#include "core/devices/selection.h"
#include "core/formats/project_file.h"
#include "core/kernel_debug/simulator_check.h"
#include "core/kernel_debug/simulator_debugger.h"
#include "core/project/settings.h"
#include "core/run/failure_reasons.h"
#include "tests/bench/bench.h"

namespace cldeck::bench {
namespace {

Result<Project> sizedExample(const fs::path& folder, const std::string& name, std::uint64_t size)
{
    CLDECK_TRY(Project project, openProject(folder / (name + ".cldeck")));
    CLDECK_CHECK(overrideSetting(project, "N=" + std::to_string(size)));
    project.steps.resize(1);
    for (Variable& variable : project.variables)
        variable.expect.reset();
    return project;
}

/// From nothing: the worker starts, and the program is built.
Result<> reachLastItem(const fs::path& folder, const Device& device, std::uint64_t items)
{
    CLDECK_TRY(const Project project, sizedExample(folder, "saxpy", items));
    CLDECK_TRY(const auto debugger, openSimulatorDebugger({project, {}, device}, {}));
    CLDECK_TRY(const DebugState state,
               debugger->start({}, std::to_string(items - 1), {{{project.resolve("saxpy.cl"), 8}}}, {}));
    return state.halt && state.halt->item.front() == items - 1 ? Result<>() : badInput(state.news);
}

/// Both sides have their builds, and make the project's data anew each time.
Result<> raceDeviceDebugger(const fs::path& folder, const Device& device, const std::string& name, std::uint64_t size,
                            int line)
{
    CLDECK_TRY(const Project project, sizedExample(folder, name, size));
    CLDECK_TRY(auto logger, LaunchLogger::open({project, {}, device}, nullptr, {}));
    DeviceDebugger debugger(std::move(logger));
    const auto ours = [&]() -> Result<> {
        CLDECK_TRY(const DebugState state, debugger.start({}, "1000", {{{project.resolve(name + ".cl"), line}}}, {}));
        return state.halt && state.halt->cause == sim::Halt::Cause::Breakpoint ? Result<>() : badInput(state.news);
    };
    Session session(device);
    CLDECK_TRY(const auto build, buildOrFail(session, project, {}, {}));
    const auto plain = [&] { return session.run(project, *build, {}, 1).map([](const RunResult&) {}); };
    CLDECK_CHECK(ours().and_then(plain));
    return race(fmt::format("A breakpoint on the device, in {} with N = {}", name, size), ours, "one plain run", plain,
                5);
}

Result<> raceChecks(const fs::path& folder, const Device& device, const std::string& name, std::uint64_t size)
{
    CLDECK_TRY(const Project project, sizedExample(folder, name, size));
    const auto ours = [&]() -> Result<> {
        CLDECK_TRY(const auto report, checkInSimulator({project, {}, device}, {Sampling::all}, {}));
        return report.findings.empty() && report.launches.front().isWhole()
                   ? Result<>()
                   : badInput(describeCoverage(report.launches.front()));
    };
    const auto plain = [&]() -> Result<> {
        Device oclgrind = device;
        oclgrind.driver = {CLDECK_OCLGRIND_DRIVER, {}};
        oclgrind.slot = {};
        Session session(oclgrind, {{"OCLGRIND_DATA_RACES", "1"}, {"OCLGRIND_UNINITIALIZED", "1"}});
        CLDECK_TRY(const auto build, buildOrFail(session, project, {}, {}));
        CLDECK_CHECK(session.run(project, *build, {.timeout = {}}));
        return {};
    };
    return race(fmt::format("A full check of {} with N = {}", name, size), ours, "plain Oclgrind", plain, 3);
}

Result<> benchSimulator(const fs::path& folder)
{
    CLDECK_TRY(const auto inventory, scanDevices({}));
    CLDECK_TRY(const Device device, selectDevice(inventory, ""));
    CLDECK_CHECK(raceDeviceDebugger(folder, device, "saxpy", 1'048'576, 8));
    CLDECK_CHECK(raceDeviceDebugger(folder, device, "matmul_naive", 1024, 10));
    CLDECK_CHECK(raceDeviceDebugger(folder, device, "matmul_tiled", 1024, 25));
    CLDECK_CHECK(race(
        "A breakpoint in the last of a million work-items", [&] { return reachLastItem(folder, device, 1'000'000); },
        "of a thousand", [&] { return reachLastItem(folder, device, 1000); }, 9));
    CLDECK_CHECK(raceChecks(folder, device, "saxpy", 262'144));
    CLDECK_CHECK(raceChecks(folder, device, "matmul_tiled", 96));
    return raceChecks(folder, device, "reduction", 250'000);
}

} // namespace
} // namespace cldeck::bench

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    return cldeck::bench::exitStatus(cldeck::bench::benchSimulator(argc > 1 ? argv[1] : "resources/examples"));
}
