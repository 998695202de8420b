// bench-devices: `cldeck-cli devices` beside clinfo, on the drivers that the environment selects.
#include "core/base/files.h"
#include "core/base/process.h"
#include "tests/bench/bench.h"

namespace cldeck::bench {
namespace {

Work command(const std::vector<std::string>& words)
{
    return [words]() -> Result<> {
        CLDECK_TRY(const auto process, Process::start(words));
        while (process->wait({}, {}) == Process::Wake::Output || !process->hasEnded()) {
        }
        if (const ExitStatus status = process->end();
            status.code != 0 || status.signal != 0 || process->output().empty())
            return fail(Fault::Driver, Message::verbatim(words.front() + " failed: " + process->takeErrors()));
        return {};
    };
}

Result<> measureDevices()
{
    const Work ours = command({programFolder() / "cldeck-cli", "devices"});
    CLDECK_CHECK(race("cldeck-cli devices", ours, "clinfo --raw", command({"clinfo", "--raw"}), 31));
    return race("cldeck-cli devices", ours, "clinfo -l", command({"clinfo", "-l"}), 31);
}

} // namespace
} // namespace cldeck::bench

int main() // NOLINT(bugprone-exception-escape)
{
    return cldeck::bench::exitStatus(cldeck::bench::measureDevices());
}
