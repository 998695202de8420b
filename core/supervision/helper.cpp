#include "core/supervision/helper.h"

#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/platform.h"
#include "core/base/shared_memory.h"
#include "core/remote/connection.h"
#include "core/remote/remote_scripts.h"
#include "core/supervision/exit_report.h"
#include "core/supervision/instrumenter.h"
#include "core/supervision/libclang.h"

namespace cldeck {

Helper::Helper(std::string program, std::vector<std::string> arguments, Message subject, Environment environment)
    : m_program(std::move(program)), m_arguments(std::move(arguments)), m_subject(std::move(subject)),
      m_environment(std::move(environment))
{
}

Helper Helper::worker(const Driver& driver, const std::string& displayName, Environment environment)
{
    Helper helper = driver.library.empty()
                        ? Helper("cldeck-worker", {}, Message::verbatim("cldeck-worker"))
                        : Helper("cldeck-worker", {driver.library}, Message::tr("The driver \"%1\"").with(displayName),
                                 std::move(environment));
    helper.m_connection = driver.connection;
    return helper;
}

Helper Helper::languageServer()
{
    return {"cldeck-lsp", {}, Message::verbatim("cldeck-lsp")};
}

std::uint64_t Helper::generation() const
{
    return m_process && !m_process->hasEnded() && (!m_connection || m_connection->releases() == m_releases) ? m_starts
                                                                                                            : 0;
}

std::string Helper::takeErrors()
{
    return m_process ? validUtf8(m_process->takeErrors()) : "";
}

Result<> Helper::start(const Supervision& supervision)
{
    m_process.reset();
    m_consumed = 0;
    if (m_connection)
        return startOnTarget(supervision);
    if (m_program == "cldeck-lsp") {
        CLDECK_TRY(m_environment, findLibclang());
    }
    auto scratch = TemporaryFolder::create();
    if (!scratch)
        return fail(Fault::Driver, scratch.error().message);
    m_scratch = std::move(*scratch);
    std::vector<std::string> command = {helperProgram(m_program), "--serve", m_scratch->path()};
    command.insert(command.end(), m_arguments.begin(), m_arguments.end());
    // A worker builds in its working folder. A driver under Wine knows only the one that its process has started in.
    const fs::path folder = platform::isWindows && !m_arguments.empty() ? m_scratch->path() : fs::path();
    CLDECK_TRY(m_process, Process::start(command, m_environment, folder));
    ++m_starts;
    return {};
}

Result<> Helper::startOnTarget(const Supervision& supervision)
{
    if (!m_environment.empty()) // The environment names files on this machine.
        return badInput(Message::tr("This works only on this computer, and not on a target."));
    const ToolLimits limits{supervision.stop, supervision.timeout};
    CLDECK_TRY(const std::string folder, m_connection->providePrograms({m_program}, limits));
    CLDECK_TRY(m_process, m_connection->open(
                              servingScript(m_connection->target(), folder + "/" + m_program, m_arguments), limits));
    m_releases = m_connection->releases();
    ++m_starts;
    return {};
}

/// Shared memory is named by its path. Large contents go to a target as files, which are named by their digests and so
/// are sent once.
Result<> Helper::stageData(protocol::Request& request, const Supervision& supervision)
{
    constexpr std::size_t least = 65536;
    RunPlan none;
    RunPlan& plan = std::visit(Overloaded{[](protocol::Run& run) { return std::ref(run.plan); },
                                          [](protocol::TryVariant& run) { return std::ref(run.plan); },
                                          [&none](auto&) { return std::ref(none); }},
                               request);
    for (BufferPlan& buffer : plan.buffers) {
        for (Origin* origin : {&buffer.contents, buffer.expected ? &*buffer.expected : nullptr}) {
            if (origin == nullptr)
                continue;
            if (m_connection && origin->given().size() >= least) {
                CLDECK_TRY(origin->file,
                           m_connection->provideData(origin->given(), {supervision.stop, supervision.timeout}));
                origin->bytes = {};
            } else if (origin->shared && origin->given().size() >= least) {
                origin->file = origin->shared->path();
            } else if (origin->shared) {
                origin->bytes = origin->given();
            }
        }
    }
    return {};
}

void Helper::answer(protocol::Instrument wanted, const Supervision& supervision)
{
    if (!m_instrumenter)
        m_instrumenter = std::make_shared<Instrumenter>();
    auto code = m_instrumenter->instrument(std::move(wanted), supervision);
    m_process->send(protocol::encode(code ? protocol::InstrumentAnswer{std::move(*code)}
                                          : protocol::InstrumentAnswer{code.error()}));
}

Error Helper::explainExit(const protocol::Activity& activity)
{
    // It closes its pipe before it has ended, and our own kill must not pass for the cause.
    ExitStatus status = m_process->awaitEnd();
    const std::string errors = takeErrors();
    if (Message cause = m_connection ? m_connection->explainEnd(status, errors) : Message(); !cause.empty())
        return abandon(std::move(cause));
    if (m_connection && status.code > 128) // The remote shell reports a signal as 128 plus its number.
        status = {0, status.code - 128};
    m_wasKilled = holds(std::array{"SIGKILL", "SIGTERM"}, signalName(status.signal));
    return abandon(joined(Message::verbatim(m_connection ? m_connection->target().name : ""), ": ",
                          describeExit(m_subject, activity, status, errors)));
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

Result<protocol::Response> Helper::exchange(protocol::Request request, const Supervision& supervision)
{
    m_timedOut = m_wasKilled = false;
    if (supervision.stop.stop_requested())
        return fail(Fault::Stopped, Message::tr("Stopped."));
    const Connection::Use inUse = m_connection ? m_connection->use() : nullptr;
    if (generation() == 0)
        CLDECK_CHECK(start(supervision));
    else
        m_process->takeErrors();
    CLDECK_CHECK(stageData(request, supervision));
    m_process->send(protocol::encode(std::exchange(request, {})));
    return await(supervision);
}

Result<protocol::Response> Helper::await(const Supervision& supervision)
{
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
                return fail(explainExit(activity));
            }
        } else if (auto* next = std::get_if<protocol::Activity>(&*response)) {
            activity = std::move(*next);
            deadline = nextDeadline();
            if (supervision.onActivity)
                supervision.onActivity(activity);
        } else if (const auto* printed = std::get_if<protocol::Printed>(&*response)) {
            if (supervision.onPrinted)
                supervision.onPrinted(printed->text);
        } else if (auto* wanted = std::get_if<protocol::Instrument>(&*response)) {
            answer(std::move(*wanted), supervision);
            if (supervision.stop.stop_requested())
                return fail(abandon(Message::tr("Stopped."), Fault::Stopped));
            deadline = nextDeadline();
        } else if (auto* error = std::get_if<Error>(&*response)) {
            return fail(std::move(*error));
        } else {
            return std::move(*response);
        }
    }
}

} // namespace cldeck
