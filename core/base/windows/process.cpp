// A child in a job object, which ends it and all that it has started when our handle closes, however we end.
#include "core/base/process.h"

#include "core/base/application.h"
#include "core/base/windows/spawn.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace cldeck {
namespace {

using namespace std::chrono_literals;
using namespace win32;

/// Windows cannot wait for anonymous pipes, so a thread serves each. They share this, and may outlive the Process.
struct Streams {
    std::mutex mutex;
    std::condition_variable_any changed;
    std::string unsent;
    bool isInputOpen = true;
    std::array<std::string, 2> received; // From stdout and stderr.
    std::array<bool, 2> isOpen = {true, true};
    bool isWanted = true;

    void send(Descriptor pipe)
    {
        for (std::unique_lock lock(mutex); isInputOpen;) {
            changed.wait(lock, [this] { return !unsent.empty() || !isInputOpen; });
            const std::string bytes = std::exchange(unsent, {});
            lock.unlock();
            (void)pipe.writeAll(bytes); // A child that has gone is noticed by its output.
            lock.lock();
        }
        pipe.close();
    }

    void receive(const Descriptor& pipe, std::size_t stream)
    {
        constexpr std::size_t mostHeld = std::size_t{64} << 20U;
        std::string block(std::size_t{1} << 18U, '\0');
        for (bool open = true; open;) {
            DWORD count = 0;
            open = ::ReadFile(handleOf(pipe), block.data(), static_cast<DWORD>(block.size()), &count, nullptr) != 0;
            std::unique_lock lock(mutex);
            received.at(stream).append(block, 0, count);
            isOpen.at(stream) = open;
            changed.notify_all();
            changed.wait(lock, [&] { return received.at(stream).size() < mostHeld || !isWanted; });
            open = open && isWanted;
        }
    }
};

} // namespace

struct Process::Child {
    Handle job;
    Handle process;
    std::shared_ptr<Streams> streams = std::make_shared<Streams>();
};

Result<std::unique_ptr<Process>> Process::start(const std::vector<std::string>& command, const Environment& environment,
                                                const fs::path& folder)
{
    CLDECK_TRY(auto input, Pipe::create());
    CLDECK_TRY(auto output, Pipe::create());
    CLDECK_TRY(auto errors, Pipe::create());
    Handle job = closing(::CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    ::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    auto process = findProgram(Invocation{.command = command, .isTool = true}).and_then([&](const fs::path& program) {
        return spawn({program,
                      command,
                      environment,
                      folder,
                      {handleOf(input.reader), handleOf(output.writer), handleOf(errors.writer)},
                      CREATE_NO_WINDOW,
                      job.get()});
    });
    if (!process)
        return fail(Fault::Driver,
                    Message::tr("Cannot start %1: %2.").with(command.front(), systemError(process.error())));
    auto child = std::make_unique<Child>(std::move(job), std::move(*process));
    std::thread(&Streams::send, child->streams, std::move(input.writer)).detach();
    std::thread(&Streams::receive, child->streams, std::move(output.reader), 0).detach();
    std::thread(&Streams::receive, child->streams, std::move(errors.reader), 1).detach();
    return std::unique_ptr<Process>(new Process(std::move(child)));
}

Process::Process(std::unique_ptr<Child> child) : m_child(std::move(child)) {}

Process::~Process()
{
    end();
    closeInput();
    const std::scoped_lock lock(m_child->streams->mutex);
    m_child->streams->isWanted = false;
    m_child->streams->changed.notify_all();
}

void Process::send(std::string bytes)
{
    Streams& streams = *m_child->streams;
    const std::scoped_lock lock(streams.mutex);
    streams.unsent = streams.unsent.empty() ? std::move(bytes) : streams.unsent + bytes;
    streams.changed.notify_all();
}

void Process::closeInput()
{
    const std::scoped_lock lock(m_child->streams->mutex);
    m_child->streams->isInputOpen = false;
    m_child->streams->changed.notify_all();
}

void Process::readErrors()
{
    Streams& streams = *m_child->streams;
    std::unique_lock lock(streams.mutex);
    if (hasEnded()) // Its last words may still be in the pipe.
        streams.changed.wait_for(lock, 100ms, [&streams] { return !streams.isOpen[1]; });
    m_errors += std::exchange(streams.received[1], {});
    streams.changed.notify_all();
}

Process::Wake Process::wait(Deadline deadline, const std::stop_token& stop)
{
    using Clock = std::chrono::steady_clock;
    Streams& streams = *m_child->streams;
    while (!stop.stop_requested()) {
        // A grandchild can hold the pipes open after the child has died, so look at the child itself now and then.
        const bool hadEnded = hasEnded();
        collectErrors();
        std::unique_lock lock(streams.mutex);
        streams.changed.wait_until(lock, stop,
                                   std::min(deadline.value_or(Clock::time_point::max()), Clock::now() + 250ms),
                                   [&streams] { return !streams.received[0].empty() || !streams.isOpen[0]; });
        if (!streams.received[0].empty()) {
            m_output += std::exchange(streams.received[0], {});
            streams.changed.notify_all();
            return Wake::Output;
        }
        if (!streams.isOpen[0] || hadEnded)
            return Wake::Ended;
        if (deadline && Clock::now() >= *deadline)
            return Wake::TimedOut;
    }
    return Wake::Stopped;
}

bool Process::hasEnded() const
{
    return m_status || statusOf(m_child->process.get(), 0);
}

ExitStatus Process::end()
{
    if (m_status)
        return *m_status;
    // A process closes its pipes a moment before its exit code is there.
    const bool isLeaving = (std::scoped_lock(m_child->streams->mutex), !m_child->streams->isOpen[0]);
    const auto own = statusOf(m_child->process.get(), isLeaving ? 500 : 0);
    ::TerminateJobObject(m_child->job.get(), killedCode);
    // A process stuck inside a GPU's driver can take long to die. Do not be stuck with it.
    return m_status.emplace(own ? *own : statusOf(m_child->process.get(), 2000).value_or(ExitStatus{0, 9}));
}

} // namespace cldeck
