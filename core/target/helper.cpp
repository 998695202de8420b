#include "core/target/helper.h"

#include "core/base/encoding.h"
#include "core/target/obituary.h"

namespace cldeck {

Helper::Helper(std::string program, std::vector<std::string> arguments, Message subject, Environment environment)
    : m_program(std::move(program)), m_arguments(std::move(arguments)), m_subject(std::move(subject)),
      m_environment(std::move(environment))
{
}

Helper Helper::worker(const std::string& library, const std::string& displayName, Environment environment)
{
    if (library.empty())
        return {"cldeck-worker", {}, Message::verbatim("cldeck-worker")};
    return {"cldeck-worker", {library}, Message::tr("The driver \"%1\"").with(displayName), std::move(environment)};
}

Helper Helper::languageServer()
{
    return {"cldeck-lsp", {}, Message::verbatim("cldeck-lsp")};
}

std::uint64_t Helper::generation() const
{
    return m_process && !m_process->hasEnded() ? m_starts : 0;
}

std::string Helper::takeErrors()
{
    return m_process ? validUtf8(m_process->takeErrors()) : "";
}

Result<> Helper::start()
{
    m_process.reset();
    m_consumed = 0;
    auto scratch = TemporaryFolder::create();
    if (!scratch)
        return fail(Fault::Driver, scratch.error().message);
    m_scratch = std::move(*scratch);
    std::vector<std::string> command = {programFolder() / m_program, "--serve", m_scratch->path()};
    command.insert(command.end(), m_arguments.begin(), m_arguments.end());
    CLDECK_TRY(m_process, Process::start(command, m_environment));
    ++m_starts;
    return {};
}

Error Helper::abandon(Message why, Fault fault)
{
    m_process.reset();
    m_scratch.reset();
    return {fault, std::move(why)};
}

Result<std::optional<protocol::Response>> Helper::takeResponse()
{
    std::string& output = m_process->output();
    const std::string_view pending = std::string_view(output).substr(m_consumed);
    if (pending.size() >= protocol::headerSize) {
        CLDECK_TRY(const auto size, protocol::payloadSize(pending));
        if (pending.size() - protocol::headerSize >= size) {
            m_consumed += protocol::headerSize + size;
            return protocol::decodeResponse(pending.substr(protocol::headerSize, size));
        }
    }
    output.erase(0, std::exchange(m_consumed, 0));
    return std::nullopt;
}

Result<protocol::Response> Helper::exchange(const protocol::Request& request, const Supervision& supervision)
{
    m_timedOut = false;
    if (supervision.stop.stop_requested())
        return fail(Fault::Stopped, Message::tr("Stopped."));
    if (generation() == 0)
        CLDECK_CHECK(start());
    else
        m_process->takeErrors();
    m_process->send(protocol::encode(request));

    const auto nextDeadline = [&supervision]() -> Process::Deadline {
        if (supervision.timeout.count() == 0)
            return std::nullopt;
        return std::chrono::steady_clock::now() + supervision.timeout;
    };
    protocol::Activity activity;
    for (auto deadline = nextDeadline();;) {
        auto taken = takeResponse();
        if (!taken)
            return fail(abandon(taken.error().message));
        std::optional<protocol::Response>& response = *taken;
        if (!response) {
            switch (m_process->wait(deadline, supervision.stop)) {
            case Process::Wake::Output:
                continue;
            case Process::Wake::Stopped:
                return fail(abandon(Message::tr("Stopped."), Fault::Stopped));
            case Process::Wake::TimedOut:
                m_timedOut = true;
                return fail(abandon(describeTimeout(m_subject, activity, supervision.timeout)));
            case Process::Wake::Ended:
                const ExitStatus status = m_process->end();
                return fail(abandon(describeDeath(m_subject, activity, status, takeErrors())));
            }
        } else if (auto* next = std::get_if<protocol::Activity>(&*response)) {
            activity = std::move(*next);
            deadline = nextDeadline();
            if (supervision.onActivity)
                supervision.onActivity(activity);
        } else if (const auto* printed = std::get_if<protocol::Printed>(&*response)) {
            if (supervision.onPrinted)
                supervision.onPrinted(printed->text);
        } else if (auto* error = std::get_if<Error>(&*response)) {
            return fail(std::move(*error));
        } else {
            return std::move(*response);
        }
    }
}

} // namespace cldeck
