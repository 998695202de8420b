#include "core/debug_adapter/adapter.h"

#include "core/base/lookup.h"
#include "core/debug_adapter/debuggee.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace cldeck::dap {
namespace {

/// Answers requests in order on a thread of its own, so that the end of a session need not wait for a kernel.
class RequestQueue {
public:
    explicit RequestQueue(Client& client) : m_debuggee(client, m_cancel.get_token()) {}
    RequestQueue(const RequestQueue&) = delete;
    RequestQueue& operator=(const RequestQueue&) = delete;
    ~RequestQueue()
    {
        cancel();
        push(std::nullopt);
    }

    void cancel() { m_cancel.request_stop(); }

    /// Nothing ends the thread.
    void push(std::optional<Request> request)
    {
        const std::scoped_lock lock(m_mutex);
        m_requests.push_back(std::move(request));
        m_filled.notify_one();
    }

private:
    std::optional<Request> pop()
    {
        std::unique_lock lock(m_mutex);
        m_filled.wait(lock, [this] { return !m_requests.empty(); });
        std::optional<Request> next = std::move(m_requests.front());
        m_requests.pop_front();
        return next;
    }

    std::stop_source m_cancel;
    Debuggee m_debuggee;
    std::mutex m_mutex;
    std::condition_variable m_filled;
    std::deque<std::optional<Request>> m_requests;
    std::jthread m_thread{[this] {
        while (const auto request = pop())
            m_debuggee.handle(*request);
    }};
};

} // namespace

Result<> serve(const EditorStream& stream)
{
    Client client(std::bind_front(&EditorStream::write, &stream));
    RequestQueue queue(client);
    for (;;) {
        CLDECK_TRY(const auto text, stream.read());
        if (!text)
            return {};
        const auto request = parseRequest(*text);
        if (!request) {
            client.print("stderr", request.error().message);
            continue;
        }
        if (request->command == "pause") {
            client.respond(*request, badInput(Message::verbatim("A launch cannot be paused. It can only be stopped.")));
            continue;
        }
        if (request->command == "terminate" || request->command == "disconnect")
            queue.cancel();
        queue.push(*request);
        if (request->command == "disconnect")
            return {};
    }
}

} // namespace cldeck::dap
