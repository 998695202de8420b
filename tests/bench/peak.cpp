// cldeck-cli peak beside clpeak, on the same device: the figures that each reaches, and the time that each takes.
// Usage: bench-peak [PATH_OF_CLPEAK]. Let only one device be seen, or clpeak measures them all.
#include "core/base/files.h"
#include "core/base/process.h"
#include "core/base/strings.h"
#include "core/formats/json_reader.h"
#include "tests/bench/bench.h"

#include <nlohmann/json.hpp>

namespace cldeck::bench {
namespace {

struct Timed {
    std::string output;
    double seconds = 0;
};

Result<Timed> timeCommand(const std::vector<std::string>& command)
{
    const auto start = std::chrono::steady_clock::now();
    CLDECK_TRY(const auto process, Process::start(command));
    while (process->wait({}, {}) == Process::Wake::Output) {
    }
    if (process->end().code != 0)
        return badInput(Message::verbatim(command.front() + " failed: " + process->takeErrors()));
    return Timed{process->output(), std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()};
}

/// The largest figure of the paragraph with this title.
double bestOf(std::string_view output, std::string_view title)
{
    const std::string_view rest = output.substr(std::min(output.find(title), output.size()));
    double best = 0;
    for (const std::string& word : words(rest.substr(0, rest.find("\n\n"))))
        best = std::max(best, parseWhole<double>(word).value_or(0));
    return best;
}

Result<> benchPeak(const std::string& clpeak)
{
    const std::vector<std::string> ours = {programFolder() / "cldeck-cli", "peak", "--json"};
    const std::vector<std::string> theirs = {clpeak,
                                             "--global-bandwidth",
                                             "--compute-sp",
                                             "--compute-dp",
                                             "--compute-integer",
                                             "--transfer-bandwidth",
                                             "--kernel-latency"};
    // The first of each warms the driver's cache.
    CLDECK_CHECK(timeCommand(ours));
    CLDECK_CHECK(timeCommand(theirs));
    CLDECK_TRY(const Timed mine, timeCommand(ours));
    CLDECK_TRY(const Timed peer, timeCommand(theirs));
    CLDECK_TRY(const Json peaks, parseJson(mine.output));
    for (const auto& [key, title] : {std::pair{"bandwidth_gbps", "Global memory bandwidth"},
                                     {"fp32_gflops", "Single-precision compute"},
                                     {"fp64_gflops", "Double-precision compute"}}) {
        const double value = peaks[key].is_number() ? peaks[key].get<double>() : 0;
        fmt::print("{}: {:.1f}; clpeak: {:.1f}; ratio {:.2f}\n", key, value, bestOf(peer.output, title),
                   value / bestOf(peer.output, title));
    }
    fmt::print("time: {:.1f} s; clpeak: {:.1f} s; ratio {:.2f}\n", mine.seconds, peer.seconds,
               mine.seconds / peer.seconds);
    return {};
}

} // namespace
} // namespace cldeck::bench

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    return cldeck::bench::exitStatus(cldeck::bench::benchPeak(argc > 1 ? argv[1] : "clpeak"));
}
