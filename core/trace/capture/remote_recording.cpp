#include "core/trace/capture/remote_recording.h"

#include "core/base/strings.h"
#include "core/remote/connection.h"
#include "core/remote/remote_scripts.h"
#include "core/trace/capture/parameters.h"
#include "core/trace/capture/relay.h"
#include "core/trace/format/handover.h"

#include <fmt/format.h>

#include <random>

namespace cldeck {
namespace {

using namespace std::chrono_literals;

std::string recordingScript(const Target& target, const std::string& programs, const std::string& trace,
                            const std::string& overrides, const RecordOptions& options, const Invocation& invocation)
{
    std::vector<std::string> variables;
    for (const auto& [name, value] : invocation.environment)
        variables.push_back(fmt::format("{}={}", name, value));
    std::string flags =
        options.data || options.inputs
            ? fmt::format(" {} --data-budget {}", options.data ? "--data" : "--inputs", options.dataBudget)
            : "";
    for (const std::string& kernel : options.dataKernels)
        flags += " --data-kernel " + shellWord(kernel);
    flags += asksForArgumentInfo(options) ? " --argument-info" : " --no-argument-info";
    flags += overrides.empty() ? "" : " --trust --overrides " + shellWord(overrides);
    flags += options.checks ? " --relay " + shellWord(options.relay.native()) : "";
    flags += options.fromSource ? " --from-source" : "";
    flags += std::string(options.stacks ? " --stacks" : "") + (options.layerOnly ? " --layer-only" : "");
    flags += options.pause > 0 ? fmt::format(" --resume-after {}", options.pause) : "";
    // A line on our input, or its end, asks the application to end.
    return fmt::format(R"(mkdir -p "$scratch/data" && cd {folder} || exit 1
{ready}
exec 7<&0
{wrapper} env -- {variables} {programs}/cldeck-cli record -o {trace}{flags} -- {command} </dev/null 7<&- &
recorder=$!
(read -r line <&7; kill "$recorder") >/dev/null 2>&1 &
wait "$recorder"
status=$?
kill "$!" 2>/dev/null
exit "$status")",
                       fmt::arg("folder", invocation.folder.empty() ? "\"$HOME\"" : remotePath(invocation.folder)),
                       fmt::arg("ready", Link::ready()), fmt::arg("wrapper", wrapperWords(target)),
                       fmt::arg("variables", shellWords(variables)), fmt::arg("programs", programs),
                       fmt::arg("trace", trace), fmt::arg("flags", flags),
                       fmt::arg("command", shellWords(invocation.command)));
}

/// The trace's size is sent first, so that a dropped connection cannot pass for the end of the file.
Result<> fetchTrace(Connection& connection, const std::string& trace, const fs::path& into, const ToolLimits& limits)
{
    CLDECK_TRY(
        const auto process,
        connection.open(fmt::format("size=$(wc -c <{0}) || exit 1\n{1}; printf '%020d' \"$size\"; cat {0} && rm -f {0}",
                                    trace, Link::ready()),
                        limits));
    constexpr std::size_t digits = 20;
    std::optional<std::uint64_t> left;
    const auto next = [&]() -> Result<std::string> {
        std::string& output = process->output();
        while (left != 0 && output.size() < (left ? 1 : digits + 1)) {
            const Process::Deadline deadline =
                limits.timeout.count() > 0 ? Process::Deadline(std::chrono::steady_clock::now() + limits.timeout)
                                           : std::nullopt;
            if (process->wait(deadline, limits.stop) != Process::Wake::Output)
                return fail(Fault::Driver,
                            Message::tr("The connection to %1 was lost. The next request connects again.")
                                .with(connection.target().name));
        }
        if (!left) {
            left = parseWhole<std::uint64_t>(output.substr(0, digits)).value_or(0);
            output.erase(0, digits);
        }
        output.resize(std::min<std::uint64_t>(output.size(), *left));
        *left -= output.size();
        return std::exchange(output, {});
    };
    CLDECK_CHECK(writeFileInPieces(into, next, Privacy::OwnerOnly));
    process->wait(std::chrono::steady_clock::now() + 2s, {}); // Gives the script time to remove the remote copy.
    return {};
}

} // namespace

Result<int> recordOnTarget(const std::shared_ptr<Connection>& target, RecordOptions options,
                           const Invocation& invocation, const Supervision& supervision, const OnOutput& onOutput)
{
    if (options.launches || options.trace.empty() || !options.watchedOverrides.empty() || options.pause > 1e6)
        return badInput(Message::tr("This works only on this computer, and not on a target."));
    Connection& connection = *target;
    const Connection::Use inUse = connection.use();
    const ToolLimits limits{supervision.stop, supervision.timeout};
    CLDECK_TRY(const std::string programs,
               connection.providePrograms({"cldeck-cli", recorder::recorderFile, recorder::auditorFile}, limits));
    const std::string trace =
        fmt::format("\"$scratch\"/data/{:08x}{:08x}.cltrace", std::random_device()(), std::random_device()());
    CLDECK_TRY(const std::string overrides,
               options.overrides ? connection.provideData(formatOverrides(*options.overrides), limits) : std::string());
    CLDECK_TRY(const auto relay, options.checks ? Relay::open(target, supervision) : std::unique_ptr<Relay>());
    options.relay = relay ? relay->socket() : "";
    CLDECK_TRY(
        const auto process,
        connection.open(recordingScript(connection.target(), programs, trace, overrides, options, invocation), limits));

    std::string errors;
    std::optional<std::chrono::steady_clock::time_point> giveUp;
    for (Process::Wake wake = Process::Wake::Output;;
         wake = process->wait(std::chrono::steady_clock::now() + 50ms, {})) {
        if (wake == Process::Wake::Ended)
            process->awaitEnd();
        const std::string more = process->takeErrors();
        errors.erase(0, errors.size() - std::min<std::size_t>(errors.size(), 2000)).append(more);
        onOutput(std::exchange(process->output(), {}), false);
        onOutput(more, true);
        if (supervision.stop.stop_requested() && !giveUp) {
            giveUp = std::chrono::steady_clock::now() + 5s;
            process->send("\n");
        }
        if (wake == Process::Wake::Ended || (giveUp && std::chrono::steady_clock::now() > *giveUp))
            break;
    }
    const ExitStatus status = process->end();
    // The application may exit with any status, so only fetching the trace tells whether the connection holds.
    const auto fetched = fetchTrace(connection, trace, options.trace, {{}, supervision.timeout});
    if (fetched)
        (void)completeParameters(options.trace); // The trace is of use without them.
    if (fetched || (status.code >= 125 && status.code <= 127 && contains(errors, "cldeck-cli: Cannot")))
        return status.code;
    const Message cause = connection.explainEnd(status, errors);
    return cause.empty() ? fail(fetched.error()) : fail(Fault::Driver, cause);
}

} // namespace cldeck
