// A libFuzzer target for the debug adapter. Each line of the input is a request to a session that has halted a kernel
// on the device.
#include "core/base/strings.h"
#include "core/debug_adapter/debuggee.h"

#include <atomic>
#include <cstdlib>

namespace cldeck {
namespace {

class HaltedSession {
public:
    HaltedSession()
    {
        const Json launch = {{"program", CLDECK_EXAMPLES "/nbody.cldeck"},
                             {"kernel", "advance"},
                             {"engine", "device"},
                             {"stopOnEntry", true}};
        m_debuggee.handle({1, "launch", launch});
        m_debuggee.handle({2, "configurationDone"});
        m_debuggee.handle({3, "stackTrace", {{"threadId", 1}}});
        if (!m_hasHalted)
            std::abort();
    }

    [[nodiscard]] bool hasEnded() const { return m_hasEnded; }
    void handle(const dap::Request& request) { m_debuggee.handle(request); }

private:
    void see(const Json& message)
    {
        m_hasHalted = m_hasHalted || message.value("event", "") == "stopped";
        m_hasEnded = m_hasEnded || message.value("event", "") == "terminated";
        if (message.value("message", "").starts_with("cldeck met an internal error"))
            std::abort();
    }

    std::atomic<bool> m_hasHalted = false;
    std::atomic<bool> m_hasEnded = false;
    dap::Client m_client{[this](const Json& message) { see(message); }};
    dap::Debuggee m_debuggee{m_client, {}};
};

} // namespace
} // namespace cldeck

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace cldeck;
    static std::optional<HaltedSession> session;
    if (!session || session->hasEnded())
        session.emplace();
    const std::string text(data, data + size);
    for (const std::string_view line : split(text, '\n')) {
        auto request = dap::parseRequest(line);
        if (request && request->command == "launch" && request->arguments.is_object()) {
            request->arguments.erase("target"); // No other machine is to be reached.
            Connections connections;
            (void)dap::readLaunchSettings(request->arguments, connections, {});
        } else if (request) {
            session->handle(*request);
        }
    }
    return 0;
}
