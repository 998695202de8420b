#include "core/base/application.h"

#include "core/base/outlasted_signal.h"
#include "core/base/own_process.h"
#include "core/base/posix/spawn.h"
#include "core/base/strings.h"

#include <atomic>
#include <csignal>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cldeck {
namespace {

std::atomic<int> awaited = 0;

} // namespace

tl::expected<fs::path, int> findProgram(const Invocation& invocation)
{
    const std::string& name = invocation.command.front();
    const auto given = invocation.environment.find("PATH");
    const std::string search =
        given != invocation.environment.end() ? given->second : environmentVariable("PATH").value_or("/usr/bin:/bin");
    int error = ENOENT;
    for (const std::string_view folder : split(contains(name, "/") ? std::string_view(".") : search, ':')) {
        std::error_code ignored;
        fs::path file = fs::absolute(invocation.folder / folder / name, ignored);
        if (isFile(file) && ::access(file.c_str(), X_OK) == 0)
            return file;
        error = !name.empty() && fs::exists(file, ignored) ? EACCES : error;
    }
    return tl::unexpected(error);
}

tl::expected<Application, int> Application::start(const fs::path& program, const Invocation& invocation)
{
    SpawnRequest request{program, invocation.command, invocation.environment, invocation.folder};
    Descriptor input;
    Descriptor output;
    if (!invocation.output.empty()) {
        input = Descriptor(::open("/dev/null", O_RDONLY | O_CLOEXEC));
        output = Descriptor(::open(invocation.output.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
        if (!input || !output)
            return tl::unexpected(errno);
        request.streams = {input.number(), output.number(), output.number()};
        request.leadsGroup = true;
    } else if (invocation.outputToErrors) {
        request.streams[STDOUT_FILENO] = STDERR_FILENO;
    }
    return spawn(request).map([&request](int id) { return Application(id, request.leadsGroup); });
}

void Application::reap(bool waits)
{
    if (m_status)
        return;
    int status = 0;
    const pid_t ended = ::waitpid(static_cast<pid_t>(m_id), &status, waits ? 0 : WNOHANG);
    if (ended > 0 || (ended < 0 && errno != EINTR))
        m_status = exitStatusOf(status);
}

std::optional<ExitStatus> Application::poll()
{
    reap(false);
    return m_status;
}

ExitStatus Application::wait()
{
    awaited = static_cast<pid_t>(m_id);
    struct sigaction passOn = {};
    passOn.sa_flags = SA_SIGINFO | SA_RESTART;
    passOn.sa_sigaction = [](int signal, siginfo_t* origin, void*) {
        if (signal != SIGUSR1 && signal != SIGUSR2)
            outlastedSignal = signal;
        if (origin->si_code != SI_KERNEL && awaited != 0)
            ::kill(awaited, signal);
    };
    std::map<int, struct sigaction> before;
    for (const int signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGUSR1, SIGUSR2})
        ::sigaction(signal, &passOn, &before[signal]);
    while (!m_status)
        reap(true);
    awaited = 0;
    for (const auto& [signal, action] : before)
        ::sigaction(signal, &action, nullptr);
    return *m_status;
}

void Application::stop()
{
    if (!m_status)
        ::kill(static_cast<pid_t>(m_leadsGroup ? -m_id : m_id), std::exchange(m_asked, true) ? SIGKILL : SIGTERM);
}

} // namespace cldeck
