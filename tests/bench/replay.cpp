// What it costs to record an application's contents, to replay it and to extract from it.
// Usage: bench-replay [COMMAND...]. With a command, it measures that application; without, generated ones.
#include "core/base/application.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/trace/format/trace.h"
#include "tests/bench/bench.h"
#include "tests/bench/commands.h"

namespace cldeck::bench {
namespace {

/// The median of each, from rounds in which they take turns.
Result<std::vector<Cost>> mediansOf(const std::vector<Command>& sides)
{
    constexpr std::size_t rounds = 3;
    std::vector<std::vector<Cost>> costs(sides.size());
    for (std::size_t turn = 0; turn < rounds * sides.size(); ++turn) {
        fs::remove_all("project");
        CLDECK_TRY(const Cost cost, costOf(sides[turn % sides.size()]));
        costs[turn % sides.size()].push_back(cost);
    }
    std::vector<Cost> medians(sides.size());
    std::ranges::transform(costs, medians.begin(), [](std::vector<Cost>& side) {
        std::ranges::sort(side, {}, &Cost::seconds);
        return side[rounds / 2];
    });
    return medians;
}

Command recorded(const char* option, const Command& command, const char* file = "t.cltrace")
{
    return cli({"record", option, "--data-budget", "64GiB", "-o", file, "--"}) + command;
}

Command noise(std::uint64_t bytes, std::uint64_t changed, int turns, bool keeps = false)
{
    return {"env",
            fmt::format("NOISE_BYTES={}", bytes),
            fmt::format("NOISE_CHANGED={}", changed),
            fmt::format("NOISE_KEPT={:d}", keeps),
            programFolder() / "bench-host",
            "noise",
            std::to_string(turns - 1)};
}

Result<> benchApplication(const Command& command)
{
    CLDECK_CHECK(costOf(command));
    CLDECK_TRY(const Cost first, costOf(recorded("--inputs", command)));
    CLDECK_CHECK(costOf(cli({"replay", "t.cltrace", "--trust"})));
    CLDECK_TRY(const auto costs,
               mediansOf({command, recorded("--inputs", command), cli({"replay", "t.cltrace", "--trust"})}));
    fmt::print("Plain {:.2f} s, with --inputs {:.2f} s; ratio {:.2f}. The trace has {}.\n", costs[0].seconds,
               costs[1].seconds, costs[1].seconds / costs[0].seconds, formatBytes(fs::file_size("t.cltrace")).render());
    fmt::print("The first recording took {:.2f} s; ratio to later ones {:.2f}\n", first.seconds,
               first.seconds / costs[1].seconds);
    CLDECK_CHECK(costOf(cli({"record", "-o", "t.cltrace", "--"}) + command));
    CLDECK_TRY(const auto trace, trace::Trace::read("t.cltrace", {}));
    double inCalls = 0;
    for (trace::CallIndex call = 0; call < trace->calls().size(); ++call)
        inCalls += static_cast<double>(trace->durationOf(trace->calls()[call])) * 1e-9;
    fmt::print("Replay {:.2f} s, the application's time in OpenCL's calls {:.2f} s; ratio {:.2f}\n", costs[2].seconds,
               inCalls, costs[2].seconds / inCalls);
    return {};
}

Result<> benchData(std::uint64_t bytes, std::uint64_t changed, int turns)
{
    const Command plain = noise(bytes, changed, turns);
    CLDECK_CHECK(costOf(plain));
    CLDECK_TRY(const auto costs, mediansOf({plain, noise(bytes, changed, turns, true), recorded("--data", plain)}));
    fmt::print(
        "{} launches change {} of {}: --data adds {:.2f} s and {:.0f} MiB; reading and compressing {:.2f} s; ratio {:.2f}\n",
        turns, formatBytes(changed).render(), formatBytes(bytes).render(), costs[2].seconds - costs[0].seconds,
        costs[2].mebibytes - costs[0].mebibytes, costs[1].seconds - costs[0].seconds,
        (costs[2].seconds - costs[0].seconds) / (costs[1].seconds - costs[0].seconds));
    return {};
}

Result<> benchGrowth()
{
    CLDECK_CHECK(costOf(recorded("--inputs", noise(256, 256, 10'000), "few.cltrace")));
    CLDECK_CHECK(costOf(recorded("--inputs", noise(256, 256, 100'000), "many.cltrace")));
    CLDECK_TRY(const auto replays, mediansOf({cli({"replay", "few.cltrace"}), cli({"replay", "many.cltrace"})}));
    fmt::print("Replaying 100,000 launches beside 10,000: {:.2f} s and {:.2f} s, {:.0f} MiB and {:.0f} MiB\n",
               replays[1].seconds, replays[0].seconds, replays[1].mebibytes, replays[0].mebibytes);
    CLDECK_CHECK(costOf(recorded("--data", noise(256, 256, 5000))));
    const auto extraction = [](const char* range) {
        return cli({"extract", "t.cltrace", "--launch", range, "-o", "project"});
    };
    CLDECK_TRY(const auto extractions, mediansOf({extraction("0-499"), extraction("0-4999")}));
    fmt::print("Extracting 5,000 launches beside 500: {:.2f} s and {:.2f} s; ratio {:.1f}\n", extractions[1].seconds,
               extractions[0].seconds, extractions[1].seconds / extractions[0].seconds);
    return {};
}

Result<> benchReplay(const Command& command)
{
    CLDECK_TRY(const auto folder, TemporaryFolder::create());
    fs::current_path(folder.path());
    if (!command.empty())
        return benchApplication(command);
    CLDECK_CHECK(benchData(1024 * mebibyte, 1024 * mebibyte, 2));
    CLDECK_CHECK(benchData(1024 * mebibyte, 16 * mebibyte, 30));
    return benchGrowth();
}

} // namespace
} // namespace cldeck::bench

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    return cldeck::bench::exitStatus(cldeck::bench::benchReplay({argv + 1, argv + argc}));
}
