// What recording costs an application, beside Intel's Intercept Layer; and how fast a trace is read.
// Usage: bench-recorder [PATH_OF_CLILOADER]
#include "core/base/application.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "tests/bench/bench.h"

#include <thread>

#include <sys/resource.h>

namespace cldeck::bench {
namespace {

using Command = std::vector<std::string>;

Command operator+(Command first, const Command& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

class RecorderBench {
public:
    RecorderBench(fs::path folder, Command peer) : m_folder(std::move(folder)), m_peer(std::move(peer)) {}

    [[nodiscard]] Result<> calls() const
    {
        constexpr int turns = 3'000'000;
        constexpr int peerTurns = 200'000;
        std::vector<Command> sides = {host("arguments", turns), m_record + host("arguments", turns)};
        if (!m_peer.empty())
            sides.push_back(m_peer + host("arguments", peerTurns));
        CLDECK_TRY(const auto times, medians(sides));
        fmt::print("clSetKernelArg: plain {:.0f} ns, recorded {:.0f} ns and {:.1f} bytes\n", times[0], times[1],
                   bytesIn(m_folder / "t.cltrace") / turns);
        if (!m_peer.empty())
            fmt::print("  the Intercept Layer {:.0f} ns and {:.0f} bytes; we add 1/{:.1f} of what it adds\n", times[2],
                       bytesIn(m_folder / "peer") / peerTurns, (times[2] - times[0]) / (times[1] - times[0]));

        CLDECK_TRY(const auto threaded,
                   medians({host("arguments", turns / 8, 8), m_record + host("arguments", turns / 8, 8)}));
        fmt::print("8 threads on {} cores make {:.2f}x the calls a second of one; plain, {:.2f}x\n",
                   std::thread::hardware_concurrency(), times[1] / threaded[1], times[0] / threaded[0]);
        return {};
    }

    [[nodiscard]] Result<> launches() const
    {
        const Command loop = host("launches", 5000);
        std::vector<Command> sides = {loop, loop + Command{"profiled"}, m_record + loop};
        if (!m_peer.empty())
            sides.push_back(m_peer + loop);
        CLDECK_TRY(const auto times, medians(sides));
        fmt::print("A launch and clFinish: plain {:.1f} us, profiled {:.1f} us, recorded {:.1f} us; ratio {:.2f}\n",
                   times[0] / 1e3, times[1] / 1e3, times[2] / 1e3, times[2] / times[1]);
        if (!m_peer.empty())
            fmt::print("  the Intercept Layer {:.1f} us\n", times[3] / 1e3);
        return {};
    }

    [[nodiscard]] Result<> applying() const
    {
        CLDECK_CHECK(writeScratchFile(m_folder / "none.json", R"({"format": 1, "overrides": []})"));
        const Command apply = {programFolder() / "cldeck-cli", "apply", "none.json", "--"};
        for (const auto& [kind, turns] : {std::pair{"arguments", 3'000'000}, {"launches", 5000}}) {
            CLDECK_TRY(const auto times, medians({m_record + host(kind, turns), apply + host(kind, turns)}));
            fmt::print("A turn of {}: recorded {:.0f} ns, under apply with no override {:.0f} ns; ratio {:.2f}\n", kind,
                       times[0], times[1], times[1] / times[0]);
        }
        return {};
    }

    /// Last, since only the largest child's memory can be asked for.
    [[nodiscard]] Result<> reading() const
    {
        constexpr int turns = 9'523'810; // Every twentieth is two calls.
        constexpr double total = 1e7;
        CLDECK_CHECK(run(m_record + host("mixed", turns)));
        std::vector<double> seconds;
        for (int round = 0; round < 3; ++round) {
            const auto start = std::chrono::steady_clock::now();
            CLDECK_CHECK(run({programFolder() / "cldeck-cli", "report", "t.cltrace"}));
            seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        }
        std::ranges::sort(seconds);
        rusage usage{};
        ::getrusage(RUSAGE_CHILDREN, &usage);
        fmt::print(
            "report on ten million calls, a tenth of them launches and waits: {:.1f} million a second, {:.0f} bytes of memory each\n",
            total / 1e6 / seconds[1], static_cast<double>(usage.ru_maxrss) * 1024 / total);
        return {};
    }

private:
    static Command host(const char* kind, int turns, int threads = 1)
    {
        return {programFolder() / "bench-host", kind, std::to_string(turns), std::to_string(threads)};
    }

    static double bytesIn(const fs::path& path)
    {
        if (!isFolder(path))
            return static_cast<double>(fs::file_size(path));
        double bytes = 0;
        for (const auto& entry : fs::directory_iterator(path))
            bytes += bytesIn(entry.path());
        return bytes;
    }

    /// Returns what it printed.
    [[nodiscard]] Result<std::string> run(const Command& command) const
    {
        const Invocation invocation{command, m_folder, {{"CLI_DumpDir", m_folder / "peer"}}, m_folder / "output"};
        fs::remove(invocation.output);
        auto application = Application::start(command.front(), invocation);
        const bool succeeded = application && application->wait().code == 0;
        CLDECK_TRY(auto output, readFile(invocation.output, 1024 * mebibyte));
        if (!succeeded)
            return badInput(Message::verbatim(command.front() + " failed: " + abbreviated(output, 500)));
        return output;
    }

    /// Nanoseconds a turn for each, from rounds in which they take turns.
    [[nodiscard]] Result<std::vector<double>> medians(const std::vector<Command>& sides) const
    {
        constexpr std::size_t rounds = 7;
        std::vector<std::vector<double>> times(sides.size());
        for (std::size_t turn = 0; turn < rounds * sides.size(); ++turn) {
            CLDECK_TRY(const std::string output, run(sides[turn % sides.size()]));
            times[turn % sides.size()].push_back(std::stod(output.substr(output.rfind("turn ") + 5)));
        }
        std::vector<double> result;
        for (auto& side : times) {
            std::ranges::sort(side);
            result.push_back(side[rounds / 2]);
        }
        return result;
    }

    fs::path m_folder;
    Command m_peer;
    Command m_record = {programFolder() / "cldeck-cli", "record", "-o", "t.cltrace", "--"};
};

Result<> benchRecorder(const char* peer)
{
    CLDECK_TRY(const auto folder, TemporaryFolder::create());
    const RecorderBench bench(folder.path(),
                              peer != nullptr ? Command{normalized(peer), "-c", "-f", "-ccl", "-cdt"} : Command());
    CLDECK_CHECK(bench.calls());
    CLDECK_CHECK(bench.launches());
    CLDECK_CHECK(bench.applying());
    return bench.reading();
}

} // namespace
} // namespace cldeck::bench

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    return cldeck::bench::exitStatus(cldeck::bench::benchRecorder(argc > 1 ? argv[1] : nullptr));
}
