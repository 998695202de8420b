#include "core/base/process.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <thread>

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cldeck {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t readAtOnce = std::size_t{1} << 22U;

/// Raises no SIGPIPE. The program may have a handler for that, which takes it for a crash.
ssize_t writeQuietly(const Descriptor& pipe, std::string_view bytes)
{
    sigset_t broken;
    sigset_t before;
    sigemptyset(&broken);
    sigaddset(&broken, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken, &before);
    const ssize_t count = ::write(pipe.number(), bytes.data(), bytes.size());
    const int error = errno;
    const timespec atOnce = {};
    sigtimedwait(&broken, nullptr, &atOnce);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    errno = error;
    return count;
}

} // namespace

Result<std::unique_ptr<Process>> Process::start(const std::vector<std::string>& command, const Environment& environment,
                                                const fs::path& folder)
{
    surviveBrokenPipes();

    std::unique_ptr<Process> process(new Process);
    CLDECK_TRY(auto input, Pipe::create());
    CLDECK_TRY(auto output, Pipe::create());
    CLDECK_TRY(auto errors, Pipe::create());
    CLDECK_TRY(process->m_wake, Pipe::create());
    const auto id = spawn({command.front(),
                           command,
                           environment,
                           folder,
                           {input.reader.number(), output.writer.number(), errors.writer.number()},
                           true});
    if (!id)
        return fail(Fault::Driver, Message::tr("Cannot start %1: %2.").with(command.front(), systemError(id.error())));
    process->m_id = *id;
    process->m_stdin = std::move(input.writer);
    process->m_stdout = std::move(output.reader);
    process->m_stderr = std::move(errors.reader);
    for (const Descriptor* end : {&process->m_stdin, &process->m_stdout, &process->m_stderr, &process->m_wake.reader})
        end->makeNonBlocking();
    return process;
}

void Process::send(std::string bytes)
{
    m_input = m_input.empty() ? std::move(bytes) : m_input + bytes;
}

void Process::sendSome()
{
    const ssize_t count = writeQuietly(m_stdin, std::string_view(m_input).substr(m_sent));
    if (count >= 0)
        m_sent += static_cast<std::size_t>(count);
    if (m_sent == m_input.size() || (count < 0 && errno != EAGAIN && errno != EINTR)) {
        m_input = std::string();
        m_sent = 0;
    }
}

void Process::collectErrors()
{
    if (m_stderr && !m_stderr.readAvailable(m_errors, readAtOnce))
        m_stderr.close();
    // Keep both ends of stderr: the start has the first error, and the end has a crash's last output.
    if (m_errors.size() > m_errorsKept)
        m_errors.replace(m_errorsKept / 2, m_errors.size() - m_errorsKept, "\n...\n");
}

std::string Process::takeErrors()
{
    collectErrors();
    return std::exchange(m_errors, {});
}

bool Process::skipErrorsThrough(std::string_view mark)
{
    collectErrors();
    const auto start = m_errors.find(mark);
    if (start != std::string::npos)
        m_errors.erase(0, start + mark.size());
    return start != std::string::npos;
}

Process::Wake Process::wait(Deadline deadline, const std::stop_token& stop)
{
    const std::stop_callback wakeUp(stop, [this] { (void)m_wake.writer.writeAll("!"); });
    while (!stop.stop_requested()) {
        // A grandchild can hold the pipes open after the child has died, so look at the child itself now and then.
        auto pause = 250ms;
        if (deadline)
            pause = std::clamp(std::chrono::ceil<std::chrono::milliseconds>(*deadline - Clock::now()), 0ms, pause);
        std::array<pollfd, 4> watched = {{{m_stdout.number(), POLLIN, 0},
                                          {m_stderr.number(), POLLIN, 0},
                                          {m_input.empty() ? -1 : m_stdin.number(), POLLOUT, 0},
                                          {m_wake.reader.number(), POLLIN, 0}}};
        ::poll(watched.data(), watched.size(), static_cast<int>(pause.count()));

        if (watched[1].revents != 0)
            collectErrors();
        if (watched[2].revents != 0)
            sendSome();
        if (std::string ignored; watched[3].revents != 0)
            m_wake.reader.readAvailable(ignored, 1);

        const bool ended = watched[0].revents == 0 && hasEnded();
        const std::size_t before = m_output.size();
        const bool open = m_stdout.readAvailable(m_output, readAtOnce);
        if (m_output.size() > before)
            return Wake::Output;
        if (!open || ended)
            return Wake::Ended;
        if (deadline && Clock::now() >= *deadline)
            return Wake::TimedOut;
    }
    return Wake::Stopped;
}

bool Process::hasEnded() const
{
    // The child stays unreaped, so that its process group id cannot be reused before end() kills the group.
    siginfo_t info{};
    return m_status || ::waitid(P_PID, static_cast<id_t>(m_id), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

ExitStatus Process::awaitEnd()
{
    for (const auto patience = Clock::now() + 2s; !hasEnded() && Clock::now() < patience;)
        std::this_thread::sleep_for(200us);
    return end();
}

ExitStatus Process::end()
{
    if (m_status || m_id <= 0)
        return m_status.value_or(ExitStatus{});
    ::kill(-m_id, SIGKILL);
    // A process stuck inside a GPU's kernel module can take long to die. Do not be stuck with it.
    const auto patience = Clock::now() + 2s;
    while (!hasEnded() && Clock::now() < patience)
        std::this_thread::sleep_for(200us);

    int status = 0;
    if (::waitpid(m_id, &status, WNOHANG) == 0) {
        std::thread([id = m_id] { ::waitpid(id, nullptr, 0); }).detach();
        m_status = ExitStatus{0, SIGKILL};
    } else {
        m_status = ExitStatus::fromWait(status);
    }
    return *m_status;
}

} // namespace cldeck
