#include "core/base/process.h"

#include "core/base/posix/spawn.h"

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

struct Process::Child {
    int id = -1;
    Descriptor input;
    Descriptor output;
    Descriptor errors;
    Pipe wake;
    std::string unsent;
    std::size_t sent = 0;

    void sendSome()
    {
        const ssize_t count = writeQuietly(input, std::string_view(unsent).substr(sent));
        if (count >= 0)
            sent += static_cast<std::size_t>(count);
        if (sent == unsent.size() || (count < 0 && errno != EAGAIN && errno != EINTR)) {
            unsent = std::string();
            sent = 0;
        }
    }
};

Result<std::unique_ptr<Process>> Process::start(const std::vector<std::string>& command, const Environment& environment,
                                                const fs::path& folder)
{
    surviveBrokenPipes();

    auto child = std::make_unique<Child>();
    CLDECK_TRY(auto input, Pipe::create());
    CLDECK_TRY(auto output, Pipe::create());
    CLDECK_TRY(auto errors, Pipe::create());
    CLDECK_TRY(child->wake, Pipe::create());
    const auto id = spawn({command.front(),
                           command,
                           environment,
                           folder,
                           {input.reader.number(), output.writer.number(), errors.writer.number()},
                           true});
    if (!id)
        return fail(Fault::Driver, Message::tr("Cannot start %1: %2.").with(command.front(), systemError(id.error())));
    child->id = *id;
    child->input = std::move(input.writer);
    child->output = std::move(output.reader);
    child->errors = std::move(errors.reader);
    for (const Descriptor* end : {&child->input, &child->output, &child->errors, &child->wake.reader})
        end->makeNonBlocking();
    return std::unique_ptr<Process>(new Process(std::move(child)));
}

Process::Process(std::unique_ptr<Child> child) : m_child(std::move(child)) {}

Process::~Process()
{
    end();
}

void Process::closeInput()
{
    m_child->input.close();
}

void Process::send(std::string bytes)
{
    m_child->unsent = m_child->unsent.empty() ? std::move(bytes) : m_child->unsent + bytes;
}

void Process::readErrors()
{
    if (m_child->errors && !m_child->errors.readAvailable(m_errors, readAtOnce))
        m_child->errors.close();
}

Process::Wake Process::wait(Deadline deadline, const std::stop_token& stop)
{
    const std::stop_callback wakeUp(stop, [this] { (void)m_child->wake.writer.writeAll("!"); });
    while (!stop.stop_requested()) {
        // A grandchild can hold the pipes open after the child has died, so look at the child itself now and then.
        auto pause = 250ms;
        if (deadline)
            pause = std::clamp(std::chrono::ceil<std::chrono::milliseconds>(*deadline - Clock::now()), 0ms, pause);
        std::array<pollfd, 4> watched = {{{m_child->output.number(), POLLIN, 0},
                                          {m_child->errors.number(), POLLIN, 0},
                                          {m_child->unsent.empty() ? -1 : m_child->input.number(), POLLOUT, 0},
                                          {m_child->wake.reader.number(), POLLIN, 0}}};
        ::poll(watched.data(), watched.size(), static_cast<int>(pause.count()));

        if (watched[1].revents != 0)
            collectErrors();
        if (watched[2].revents != 0)
            m_child->sendSome();
        if (std::string ignored; watched[3].revents != 0)
            m_child->wake.reader.readAvailable(ignored, 1);

        const bool ended = watched[0].revents == 0 && hasEnded();
        const std::size_t before = m_output.size();
        const bool open = m_child->output.readAvailable(m_output, readAtOnce);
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
    return m_status || ::waitid(P_PID, static_cast<id_t>(m_child->id), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

ExitStatus Process::end()
{
    if (m_status)
        return *m_status;
    ::kill(-m_child->id, SIGKILL);
    // A process stuck inside a GPU's kernel module can take long to die. Do not be stuck with it.
    const auto patience = Clock::now() + 2s;
    while (!hasEnded() && Clock::now() < patience)
        std::this_thread::sleep_for(200us);

    int status = 0;
    if (::waitpid(m_child->id, &status, WNOHANG) == 0) {
        std::thread([id = m_child->id] { ::waitpid(id, nullptr, 0); }).detach();
        m_status = ExitStatus{0, SIGKILL};
    } else {
        m_status = exitStatusOf(status);
    }
    return *m_status;
}

} // namespace cldeck
