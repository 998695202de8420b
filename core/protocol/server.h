// The helper's end of the conversation: reads requests on stdin, answers on stdout, and dies with its parent.
#pragma once

#include "core/base/files.h"
#include "core/base/own_process.h"
#include "core/protocol/messages.h"

#include <condition_variable>
#include <deque>

namespace cldeck::protocol {

class Server {
public:
    using Handler = std::function<Response(Request&&)>;

    /// Takes over stdin and stdout, so construct the server before any library can print. `scratch` is removed at exit.
    explicit Server(fs::path scratch);

    /// May be called from any thread.
    void send(const Response& response);

    /// Waits for the next request. A handler may call this too, once it has answered its own request.
    Result<Request> receive();

    /// The process ends as soon as its input does, even while the handler hangs.
    [[noreturn]] void serve(const Handler& handler);

private:
    [[noreturn]] void watchInput();

    fs::path m_scratch;
    PrivateStreams m_streams;
    std::mutex m_sending;
    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::deque<Result<Request>> m_requests;
};

inline tl::unexpected<Error> unexpectedRequest()
{
    return fail(Fault::Driver, Message::tr("A helper process got a request that it cannot answer now."));
}

/// Adapts a function that can fail to a Handler's return type.
template <typename T>
Response respond(Result<T> result)
{
    return result ? Response(std::move(*result)) : Response(std::move(result.error()));
}

} // namespace cldeck::protocol
