#include "core/base/application.h"

#include "core/base/own_process.h"
#include "core/base/strings.h"

#include <atomic>
#include <csignal>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cldeck {
namespace {

std::atomic<int> awaited = 0;

/// In the child, where only what is safe in a signal handler may be called.
bool prepareChild(const Invocation& invocation)
{
    if (!invocation.folder.empty() && ::chdir(invocation.folder.c_str()) != 0)
        return false;
    if (invocation.output.empty())
        return !invocation.outputToErrors || ::dup2(2, 1) >= 0;
    ::setpgid(0, 0);
    (void)std::signal(SIGPIPE, SIG_DFL);
    const int input = ::open("/dev/null", O_RDONLY | O_CLOEXEC);
    const int output = ::open(invocation.output.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    return ::dup2(input, 0) >= 0 && ::dup2(output, 1) >= 0 && ::dup2(output, 2) >= 0;
}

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
    const std::vector<std::string> variables = environmentWith(invocation.environment);
    const auto arguments = pointersTo(invocation.command);
    const auto environment = pointersTo(variables);
    auto failure = Pipe::create();
    const pid_t id = failure ? ::fork() : -1;
    if (id < 0)
        return tl::unexpected(errno);
    if (id == 0) {
        if (prepareChild(invocation))
            ::execvpe(program.c_str(), arguments.data(), environment.data());
        const int error = errno;
        (void)failure->writer.writeAll({reinterpret_cast<const char*>(&error), sizeof error});
        ::_exit(127);
    }
    failure->writer.close();
    Application application(id);
    if (int error = 0; failure->reader.readExactly(reinterpret_cast<char*>(&error), sizeof error)) {
        application.reap(0);
        return tl::unexpected(error);
    }
    return application;
}

void Application::reap(int flags)
{
    if (m_status)
        return;
    int status = 0;
    const pid_t ended = ::waitpid(m_id, &status, flags);
    if (ended > 0 || (ended < 0 && errno != EINTR))
        m_status = WIFSIGNALED(status) ? ExitStatus{0, WTERMSIG(status)} : ExitStatus{WEXITSTATUS(status), 0};
}

std::optional<ExitStatus> Application::poll()
{
    reap(WNOHANG);
    return m_status;
}

ExitStatus Application::wait()
{
    awaited = m_id;
    struct sigaction passOn = {};
    passOn.sa_flags = SA_SIGINFO | SA_RESTART;
    passOn.sa_sigaction = [](int signal, siginfo_t* origin, void*) {
        if (origin->si_code != SI_KERNEL && awaited != 0)
            ::kill(awaited, signal);
    };
    for (const int signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGUSR1, SIGUSR2})
        ::sigaction(signal, &passOn, nullptr);
    while (!m_status)
        reap(0);
    awaited = 0;
    return *m_status;
}

void Application::stop()
{
    if (!m_status)
        ::kill(-m_id, std::exchange(m_asked, true) ? SIGKILL : SIGTERM);
}

} // namespace cldeck
