#include "core/base/posix/spawn.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>

#include <sys/wait.h>
#include <unistd.h>

namespace cldeck {
namespace {

std::atomic<bool> ignoresBrokenPipes = false; // Set if we ignored SIGPIPE ourselves, which a child must not inherit.

std::vector<char*> pointersTo(const std::vector<std::string>& words)
{
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    return pointers;
}

/// The child shares our memory until it execs, so it calls only what is safe in a signal handler.
[[noreturn]] void becomeChild(const SpawnRequest& request, char* const* arguments, char* const* environment,
                              const sigset_t& mask, int failures)
{
    for (int signal = 1; signal < NSIG; ++signal) {
        struct sigaction action = {};
        ::sigaction(signal, nullptr, &action);
        if (action.sa_handler == SIG_IGN ? signal == SIGPIPE && ignoresBrokenPipes : action.sa_handler != SIG_DFL)
            (void)std::signal(signal, SIG_DFL);
    }
    bool ready = (request.folder.empty() || ::chdir(request.folder.c_str()) == 0) &&
                 (!request.leadsGroup || ::setpgid(0, 0) == 0);
    for (int stream = 0; const int source : request.streams) {
        ready = ready && (source == SpawnRequest::inherited || ::dup2(source, stream) >= 0);
        ++stream;
    }
    ::pthread_sigmask(SIG_SETMASK, &mask, nullptr);
    if (ready)
        ::execvpe(request.program.c_str(), arguments, environment);
    const int error = errno;
    ::_exit(::write(failures, &error, sizeof error) > 0 ? 127 : 126);
}

/// posix_spawn() cannot change the folder before glibc 2.29, nor run a script that has no #! line. fork() would copy
/// the page tables of whatever program the library is in.
[[gnu::noinline]] pid_t startChild(const SpawnRequest& request, char* const* arguments, char* const* environment,
                                   const sigset_t& mask, int failures)
{
    const pid_t id = ::vfork(); // NOLINT(*-vfork,*.vfork,*.Vfork,bugprone-unsafe-functions): see above
    if (id == 0)
        becomeChild(request, arguments, environment, mask, failures); // NOLINT(*.Vfork): it only execs or exits
    return id;
}

} // namespace

std::vector<std::string> environmentWith(const Environment& changes)
{
    std::vector<std::string> variables;
    for (char** inherited = environ; *inherited != nullptr; ++inherited) {
        if (const std::string variable = *inherited; !changes.contains(variable.substr(0, variable.find('='))))
            variables.push_back(variable);
    }
    for (const auto& [name, value] : changes)
        variables.emplace_back(name).append("=").append(value);
    return variables;
}

ExitStatus exitStatusOf(int status)
{
    return WIFSIGNALED(status) ? ExitStatus{0, WTERMSIG(status)} : ExitStatus{WEXITSTATUS(status), 0};
}

tl::expected<int, int> spawn(const SpawnRequest& request)
{
    const std::vector<std::string> variables = environmentWith(request.environment);
    const auto arguments = pointersTo(request.arguments);
    const auto environment = pointersTo(variables);
    auto failures = Pipe::create();
    if (!failures)
        return tl::unexpected(errno);

    // None of our handlers may run in the child.
    sigset_t all;
    sigset_t usual;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &usual);
    const pid_t id = startChild(request, arguments.data(), environment.data(), usual, failures->writer.number());
    int error = errno;
    ::pthread_sigmask(SIG_SETMASK, &usual, nullptr);
    if (id < 0)
        return tl::unexpected(error);

    failures->writer.close();
    if (!failures->reader.readExactly(reinterpret_cast<char*>(&error), sizeof error))
        return id;
    ::waitpid(id, nullptr, 0);
    return tl::unexpected(error);
}

void surviveBrokenPipes()
{
    if (struct sigaction now = {}; ::sigaction(SIGPIPE, nullptr, &now) == 0 && now.sa_handler == SIG_DFL) {
        ignoresBrokenPipes = true;
        (void)std::signal(SIGPIPE, SIG_IGN);
    }
}

} // namespace cldeck
