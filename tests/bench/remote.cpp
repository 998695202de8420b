// A warm edit on a target beside the same here, and what crosses the connection when a large buffer is viewed.
// Usage: bench-remote TARGET resources/examples/saxpy.cldeck
#include "core/devices/scan.h"
#include "core/devices/selection.h"
#include "core/formats/project_file.h"
#include "core/remote/connections.h"
#include "core/run/failure_reasons.h"
#include "tests/bench/bench.h"

#include <fstream>

namespace cldeck::bench {
namespace {

/// All that this process has read and written, of which the pipes to ssh are a part.
std::uint64_t bytesMoved()
{
    std::ifstream file("/proc/self/io");
    std::string key;
    std::uint64_t read = 0;
    std::uint64_t written = 0;
    file >> key >> read >> key >> written;
    return read + written;
}

Result<Device> deviceOf(const std::string& target)
{
    CLDECK_TRY(const auto connection, Connections().to(target));
    CLDECK_TRY(const Inventory found, scanDevices({.supervision = {}, .connection = connection}));
    return selectDevice(found, "");
}

Result<> editAndRun(Session& session, const Project& project)
{
    const fs::path source = project.resolve(project.sources.front());
    CLDECK_TRY(const std::string text, readFile(source, sourceLimit));
    const auto unique = std::chrono::system_clock::now().time_since_epoch().count();
    CLDECK_TRY(
        const auto build,
        buildOrFail(session, project, {{source, text + fmt::format("\nconstant long edit = {};\n", unique)}}, {}));
    CLDECK_TRY(const RunResult run, session.run(project, *build, {}));
    return run.ok() ? Result<>() : badInput(whyWrong(run));
}

/// What the viewer asks for: statistics, rows at both ends, and a picture of it all.
Result<> viewLargeBuffer(Session& session, Project project)
{
    constexpr std::uint64_t side = 16384;
    project.variables = {{"x", "float", "N"}, {"y", "float", std::to_string(side * side)}};
    CLDECK_TRY(const auto build, buildOrFail(session, project, {}, {}));
    const std::uint64_t before = bytesMoved();
    CLDECK_TRY(const RunResult run, session.run(project, *build, {}));
    const Layout layout = run.plan.buffers.back().layout;
    for (const Query& query : {Query{Query::Kind::Statistics, layout}, Query::range(layout, 0, 4096),
                               Query::range(layout, (side * side) - 4096, 4096),
                               Query{Query::Kind::Tile, layout, {0, side, side, side, 64}}})
        CLDECK_CHECK(session.inspect(run.id, {1, Moment::After, query}, {}));
    fmt::print("Running with a buffer of 1 GiB and viewing it moved {}\n", formatBytes(bytesMoved() - before).render());
    return {};
}

Result<> benchRemote(const std::string& target, const fs::path& file)
{
    CLDECK_TRY(const Project project, openProject(file));
    CLDECK_TRY(const Device far, deviceOf(target));
    CLDECK_TRY(const Device near, deviceOf(""));
    Session there(far);
    Session here(near);
    CLDECK_CHECK(race(
        "An edit to its result on " + target, [&] { return editAndRun(there, project); }, "here",
        [&] { return editAndRun(here, project); }, 15));
    return viewLargeBuffer(there, project);
}

} // namespace
} // namespace cldeck::bench

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    if (argc != 3) {
        fmt::print(stderr, "usage: bench-remote TARGET resources/examples/saxpy.cldeck\n");
        return 2;
    }
    return cldeck::bench::exitStatus(cldeck::bench::benchRemote(argv[1], argv[2]));
}
