#include "core/base/tool.h"

#include "core/base/application.h"
#include "core/base/encoding.h"
#include "core/base/platform.h"
#include "core/base/strings.h"
#include "core/base/units.h"

#include <thread>

namespace cldeck {

fs::path findProgram(const std::string& name)
{
    return findProgram(Invocation{.command = {name}, .isTool = true}).value_or(fs::path());
}

std::vector<Tool> findVersionsOf(const std::string& name)
{
    std::vector<Tool> tools;
    for (int version = 40; version >= 14; --version) {
        if (fs::path program = findProgram(name + "-" + std::to_string(version)); !program.empty())
            tools.push_back({std::move(program), version});
    }
    const fs::path plain = findProgram(name);
    const auto isPlain = [&plain](const Tool& tool) {
        std::error_code ignored;
        return fs::equivalent(tool.program, plain, ignored);
    };
    if (!plain.empty() && std::ranges::none_of(tools, isPlain))
        tools.push_back({plain});
    return tools;
}

Result<ToolRun> runTool(const fs::path& folder, const std::vector<std::string>& command, const ToolLimits& limits)
{
    const auto now = &std::chrono::steady_clock::now;
    constexpr std::size_t outputLimit = 256 * mebibyte;
    const std::string name = fs::path(command.front()).filename();
    CLDECK_TRY(const auto process,
               Process::start(command, {{"LC_ALL", "C"}, {"TMPDIR", folder}, {"PWD", folder}}, folder));
    process->closeInput();
    process->keepErrors(outputLimit);
    const auto deadline =
        limits.timeout.count() == 0 ? std::chrono::steady_clock::time_point::max() : now() + limits.timeout;
    for (bool ended = false; !ended;) {
        if (limits.stop.stop_requested())
            return fail(Fault::Stopped, Message::tr("Stopped."));
        if (now() >= deadline)
            return fail(Fault::Driver,
                        Message::tr("%1 did not finish within %2.")
                            .with(name, formatDuration(1e6 * static_cast<double>(limits.timeout.count()))));
        if (process->output().size() > outputLimit)
            return fail(Fault::Driver, Message::tr("%1 printed more than %2.").with(name, formatBytes(outputLimit)));
        if (process->wait(now() + std::chrono::milliseconds(100), limits.stop) != Process::Wake::Ended)
            continue;
        // A pipe closes a moment before its process is seen to have ended.
        ended = process->hasEnded();
        if (!ended)
            std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    return ToolRun{process->end(), std::move(process->output()), validUtf8(process->takeErrors())};
}

tl::unexpected<Error> missingTool(std::string_view program, std::string_view package)
{
    if (platform::isWindows)
        return fail(Fault::Driver, Message::tr("This needs %1. Install it, and add its folder to PATH.").with(program));
    return fail(Fault::Driver, Message::tr("This needs %1. Install the package %2.").with(program, package));
}

tl::unexpected<Error> toolFailed(std::string_view program, const ToolRun& run)
{
    std::string cause = abbreviated(split(trimmed(run.errors), '\n').front(), 300);
    if (cause.empty())
        cause = run.status.signal != 0 ? signalName(run.status.signal) : "exit " + std::to_string(run.status.code);
    return fail(Fault::Driver, Message::tr("%1 failed: %2").with(program, cause));
}

} // namespace cldeck
