#include "core/remote/link.h"

#include "core/base/encoding.h"
#include "core/base/own_process.h"
#include "core/base/platform.h"
#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/base/units.h"

#include <thread>

namespace cldeck {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view readyMark = "\n@cldeck-ready@\n";
constexpr int sshFailed = 255;

Process::Deadline deadlineOf(const ToolLimits& limits)
{
    return limits.timeout.count() == 0 ? std::nullopt
                                       : Process::Deadline(std::chrono::steady_clock::now() + limits.timeout);
}

/// The user may be typing a password.
ToolLimits forLoggingIn(const ToolLimits& limits)
{
    return {limits.stop, limits.timeout.count() == 0 ? 0ms : limits.timeout + 120s};
}

tl::unexpected<Error> interrupted(Process::Wake wake, const std::string& name, const ToolLimits& limits)
{
    if (wake == Process::Wake::Stopped)
        return fail(Fault::Stopped, Message::tr("Stopped."));
    return fail(Fault::Driver, Message::tr("%1 timed out: there was no answer after %2.")
                                   .with(name, formatDuration(1e6 * static_cast<double>(limits.timeout.count()))));
}

/// The version of an OpenSSH from before SSH_ASKPASS_REQUIRE, which would ask on the terminal and be stopped for it.
/// Empty for any other ssh.
std::string versionWithoutAskpass(const fs::path& folder, const ToolLimits& limits)
{
    constexpr std::string_view name = "OpenSSH_";
    const std::string said = runTool(folder, {"ssh", "-V"}, limits).value_or(ToolRun()).errors;
    const std::string version =
        said.starts_with(name)
            ? said.substr(name.size(), said.find_first_not_of("0123456789.", name.size()) - name.size())
            : "";
    const auto parts = split(version, '.');
    return parts.size() >= 2 && std::pair(parseWhole<int>(parts[0]).value_or(9),
                                          parseWhole<int>(parts[1]).value_or(0)) < std::pair(8, 4)
               ? version
               : "";
}

} // namespace

Result<std::unique_lock<std::timed_mutex>> lockUnlessStopped(std::timed_mutex& mutex, const std::stop_token& stop)
{
    for (std::unique_lock lock(mutex, std::defer_lock); !stop.stop_requested();) {
        if (lock.try_lock_for(50ms))
            return lock;
    }
    return fail(Fault::Stopped, Message::tr("Stopped."));
}

std::string lastLines(std::string_view errors)
{
    constexpr std::size_t linesKept = 4;
    std::vector<std::string> lines;
    for (const auto line : split(errors, '\n')) {
        if (!trimmed(line).empty())
            lines.push_back(abbreviated(trimmed(line), 240));
        if (lines.size() > linesKept)
            lines.erase(lines.begin());
    }
    return join(lines, "\n");
}

const std::string& Link::ready()
{
    // The mark is in two halves, so that a shell that echoes its commands does not print it early.
    static const std::string command =
        R"({ printf '\n%s%s\n' @cldeck -ready@ >&2; printf '\n%s%s\n' @cldeck -ready@; })";
    return command;
}

/// ssh is not in the terminal's foreground here, so it must never ask by itself.
Environment Link::asking() const
{
    Environment variables = {{"SSH_ASKPASS_REQUIRE", "force"}};
    if (!environmentVariable("SSH_ASKPASS"))
        variables.insert({{"SSH_ASKPASS", m_askpass}, {askpassVariable, "1"}});
    return variables;
}

Result<std::vector<std::string>> Link::transport(const ToolLimits& limits)
{
    if (!m_target.serial.empty())
        return findProgram("adb").empty()
                   ? missingTool("adb", "adb")
                   : Result<std::vector<std::string>>({"adb", "-s", m_target.serial, "shell", "-T", "sh"});
    if (platform::isWindows && m_target.host.empty())
        return badInput(Message::tr("On Windows, a target needs a host to log in to."));
    // In a session of its own, the script survives when we kill its parent. It then sees its input end, and tidies up.
    if (m_target.host.empty())
        return std::vector<std::string>{"/bin/sh", "-c", "setsid sh; exit $?"};
    if (findProgram("ssh").empty())
        return missingTool("ssh", "openssh-client");

    CLDECK_TRY(const auto lock, lockUnlessStopped(m_mutex, limits.stop));
    CLDECK_TRY(const auto own, splitAsShell(m_target.sshOptions));
    const auto ssh = [&](std::initializer_list<std::string> options) {
        std::vector<std::string> command = {
            "ssh", "-T", "-S", m_sockets ? replaced((m_sockets->path() / "ssh").string(), "%", "%%") : "none"};
        command.insert(command.end(), options);
        for (const char* option : {"ControlPersist=no", "ClearAllForwardings=yes", "RemoteCommand=none"})
            command.insert(command.end(), {"-o", option});
        command.insert(command.end(), own.begin(), own.end());
        command.insert(command.end(),
                       {"-o", "ServerAliveInterval=15", "-o", "ConnectTimeout=30", "--", m_target.host, "sh"});
        return command;
    };
    if (platform::isWindows) // Its OpenSSH shares no connection, so each command logs in.
        return ssh({});
    if (!m_master || m_master->hasEnded()) {
        m_master.reset();
        // A socket's path has at most 107 bytes, and ssh adds 17 to the name that it is given.
        constexpr std::size_t longestFolder = 80;
        CLDECK_TRY(m_sockets, TemporaryFolder::create(longestFolder));
        const std::string oldVersion = versionWithoutAskpass(m_sockets->path(), limits);
        auto master = start(oldVersion.empty() ? ssh({"-o", "ControlMaster=yes"})
                                               : ssh({"-o", "ControlMaster=yes", "-o", "BatchMode=yes"}),
                            ready() + "; exec cat >/dev/null", forLoggingIn(limits), asking());
        if (!master && master.error().fault == Fault::Driver && !oldVersion.empty())
            return fail(
                Fault::Driver,
                joined(
                    master.error().message, "\n",
                    Message::tr(
                        "With OpenSSH %1, cldeck cannot ask for a password or a code. Use a key that needs none or is in an agent, or OpenSSH 8.4 or later.")
                        .with(oldVersion)));
        CLDECK_TRY(m_master, std::move(master));
    }
    return ssh({"-o", "ControlMaster=no", "-o", "BatchMode=yes"});
}

Result<std::unique_ptr<Process>> Link::start(const std::vector<std::string>& command, const std::string& script,
                                             const ToolLimits& limits, const Environment& environment)
{
    CLDECK_TRY(auto process, Process::start(command, environment));
    process->send("exec sh -c " + shellWord(script) + "\n");
    for (const auto deadline = deadlineOf(limits);;) {
        std::string& output = process->output();
        if (const auto mark = output.find(readyMark); mark != std::string::npos) {
            output.erase(0, mark + readyMark.size());
            // stdout and stderr can overtake each other on the way, so each has the mark.
            for (int attempt = 0; attempt < 2000 && !process->skipErrorsThrough(readyMark); ++attempt)
                std::this_thread::sleep_for(250us);
            return process;
        }
        output.erase(0, output.size() - std::min(output.size(), readyMark.size()));
        const Process::Wake wake = process->wait(deadline, limits.stop);
        if (wake == Process::Wake::Ended) {
            const ExitStatus status = process->awaitEnd();
            return fail(Fault::Driver, explainFailure(status, validUtf8(process->takeErrors())));
        }
        if (wake != Process::Wake::Output)
            return interrupted(wake, m_target.host + m_target.serial, limits);
    }
}

Result<std::unique_ptr<Process>> Link::open(const std::string& script, const ToolLimits& limits)
{
    CLDECK_TRY(const auto command, transport(limits));
    return platform::isWindows ? start(command, script, forLoggingIn(limits), asking())
                               : start(command, script, limits, {});
}

Result<ToolRun> Link::run(const std::string& script, const ToolLimits& limits, std::string input)
{
    // Extend the time-out for a large input, allowing for a connection as slow as 0.1 MB/s.
    const ToolLimits allowed{limits.stop, limits.timeout.count() == 0
                                              ? 0ms
                                              : limits.timeout + std::chrono::milliseconds(input.size() / 100)};
    CLDECK_TRY(const auto process, open(script, limits));
    process->send(std::move(input));
    for (Process::Wake wake = Process::Wake::Output; wake != Process::Wake::Ended;) {
        wake = process->wait(deadlineOf(allowed), limits.stop);
        if (wake == Process::Wake::Stopped || wake == Process::Wake::TimedOut)
            return interrupted(wake, m_target.host + m_target.serial, allowed);
    }
    const ExitStatus status = process->awaitEnd();
    ToolRun run{status, std::move(process->output()), validUtf8(process->takeErrors())};
    if (Message loss = explainLoss(run.status, run.errors); !loss.empty())
        return fail(Fault::Driver, std::move(loss));
    return run;
}

Message Link::explainLoss(ExitStatus status, std::string_view errors) const
{
    const bool lost = m_target.serial.empty() ? !m_target.host.empty() && status.code == sshFailed
                                              : status.code == sshFailed || contains(errors, "adb: ");
    return lost ? joined(Message::tr("The connection to %1 was lost. The next request connects again.")
                             .with(m_target.host + m_target.serial),
                         "\n", Message::verbatim(lastLines(errors)))
                : Message();
}

Message Link::explainFailure(ExitStatus status, std::string_view errors) const
{
    const std::string machine =
        m_target.host.empty() && m_target.serial.empty() ? "localhost" : m_target.host + m_target.serial;
    Message cause = Message::tr("A command on %1 could not be started.");
    if (status.code == setupFailed)
        cause = Message::tr("The set-up lines failed on %1.");
    else if (contains(errors, "Host key verification failed"))
        cause =
            Message::tr("The host key of %1 is unknown or has changed. Connect once with ssh, and see what it says.");
    else if (status.code == sshFailed &&
             (contains(errors, "Permission denied") || contains(errors, "authentication failures")))
        cause = Message::tr("%1 refused the login.");
    else if (status.code == sshFailed || contains(errors, "adb: "))
        cause = Message::tr("%1 cannot be reached.");
    return joined(cause.with(machine), "\n", Message::verbatim(lastLines(errors)));
}

} // namespace cldeck
