#include "core/protocol/server.h"

#include "core/protocol/frames.h"

#include <thread>

namespace cldeck::protocol {

Server::Server(fs::path scratch) : m_scratch(std::move(scratch)), m_streams(takeStandardStreams()) {}

void Server::send(const Response& response)
{
    const Bytes frame = encode(response);
    const std::scoped_lock lock(m_sending);
    // If the parent has gone, watchInput() is about to notice.
    (void)m_streams.output.writeAll(frame);
}

void Server::watchInput()
{
    for (Bytes header(headerSize, '\0'); m_streams.input.readExactly(header.data(), header.size());) {
        const auto size = payloadSize(header);
        if (!size) {
            send(size.error());
            break;
        }
        Bytes payload(*size, '\0');
        if (!m_streams.input.readExactly(payload.data(), payload.size()))
            break;
        auto request = decodeRequest(payload);
        const std::scoped_lock lock(m_mutex);
        m_requests.push_back(std::move(request));
        m_arrived.notify_one();
    }
    std::error_code ignored;
    fs::remove_all(m_scratch, ignored);
    exitWithChildren();
}

Result<Request> Server::receive()
{
    std::unique_lock lock(m_mutex);
    m_arrived.wait(lock, [this] { return !m_requests.empty(); });
    Result<Request> request = std::move(m_requests.front());
    m_requests.pop_front();
    return request;
}

void Server::serve(const Handler& handler)
{
    std::thread([this] { watchInput(); }).detach();
    for (;;) {
        Result<Request> request = receive();
        try {
            if (request)
                send(handler(std::move(*request)));
            else
                send(request.error());
        } catch (const std::bad_alloc&) {
            send(Error{Fault::Driver, Message::tr("This computer has too little free memory for the request.")});
        }
    }
}

} // namespace cldeck::protocol
