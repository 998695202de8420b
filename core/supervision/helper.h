// A supervised helper process. Whatever happens to the process, a request ends in a reply or in an error that says why.
#pragma once

#include "core/base/files.h"
#include "core/base/process.h"
#include "core/protocol/frames.h"
#include "core/supervision/supervision.h"

namespace cldeck {

class Connection;
class Instrumenter;

/// The process starts at the first request, and restarts at the first request after it dies. For one thread at a time.
class Helper {
public:
    /// A worker for one driver, on its target; or, without a library, one that only lists drivers.
    static Helper worker(const Driver& driver, const std::string& displayName, Environment environment = {});
    static Helper languageServer();

    template <typename Request>
    Result<typename Request::Reply> ask(Request request, const Supervision& supervision)
    {
        CLDECK_TRY(auto response, exchange(std::move(request), supervision));
        if (auto* reply = std::get_if<typename Request::Reply>(&response))
            return std::move(*reply);
        return fail(abandon(protocol::damaged().value().message));
    }

    /// For a request that has more than one kind of reply.
    Result<protocol::Response> exchange(protocol::Request request, const Supervision& supervision);
    /// Whether the last request ended in a time-out.
    [[nodiscard]] bool timedOut() const { return m_timedOut; }
    /// Whether the last request failed because something else has killed the helper.
    [[nodiscard]] bool wasKilled() const { return m_wasKilled; }

    /// Changes whenever the process is replaced, since everything that it held is then gone. 0 if no process is
    /// running.
    [[nodiscard]] std::uint64_t generation() const;
    /// What the process wrote to stderr since the start of the last request.
    std::string takeErrors();

    /// Ends the process, and returns `why` as an error.
    Error abandon(Message why, Fault fault = Fault::Driver);

private:
    Helper(std::string program, std::vector<std::string> arguments, Message subject, Environment environment = {});

    Result<> start(const Supervision& supervision);
    Result<> startOnTarget(const Supervision& supervision);
    Result<> stageData(protocol::Request& request, const Supervision& supervision);
    Result<protocol::Response> await(const Supervision& supervision);
    void answer(protocol::Instrument wanted, const Supervision& supervision);
    Error explainExit(const protocol::Activity& activity);

    Result<std::optional<protocol::Response>> takeResponse();

    std::string m_program;
    std::vector<std::string> m_arguments;
    Message m_subject;
    Environment m_environment;
    std::shared_ptr<Connection> m_connection;
    std::uint64_t m_releases = 0;                 // The connection's releases() when the process was started.
    std::shared_ptr<Instrumenter> m_instrumenter; // Once a worker has asked for a kernel.
    std::optional<TemporaryFolder> m_scratch;
    std::unique_ptr<Process> m_process; // Declared after m_scratch, so that the process ends before its folder goes.
    std::size_t m_consumed = 0;         // The bytes of the process's output that have been decoded.
    std::uint64_t m_starts = 0;
    bool m_timedOut = false;
    bool m_wasKilled = false;
};

} // namespace cldeck
