#include "core/trace/capture/relay.h"
#include "core/supervision/libclang.h"

namespace cldeck {

Relay::Relay(Helper worker, std::string socket)
    : m_worker(std::move(worker)), m_socket(std::move(socket)),
      // If it fails, the recorder says so for each launch that it cannot check.
      m_thread([this](const std::stop_token& stop) { (void)m_worker.ask(protocol::ServeRelay(), {stop, {}}); })
{
}

Result<std::unique_ptr<Relay>> Relay::open(std::shared_ptr<Connection> connection, const Supervision& supervision)
{
    CLDECK_CHECK(findLibclang());
    Driver none;
    none.connection = std::move(connection);
    Helper worker = Helper::worker(none, {});
    CLDECK_TRY(protocol::Chunk socket, worker.ask(protocol::OpenRelay(), {supervision.stop, supervision.timeout}));
    return std::unique_ptr<Relay>(new Relay(std::move(worker), std::move(socket.bytes)));
}

} // namespace cldeck
