// One session of the Debug Adapter Protocol: launching, breakpoints, and moving through the kernel.
#pragma once

#include "core/debug_adapter/halt_view.h"
#include "core/debug_adapter/launch_settings.h"

#include <condition_variable>
#include <thread>

namespace cldeck::dap {

class Debuggee {
public:
    /// A stop ends whatever the debugger is doing, and with it the session.
    Debuggee(Client& client, std::stop_token stop) : m_client(client), m_stop(std::move(stop)) {}

    /// Responds to the request, and then starts what it has set in motion. While a kernel runs, only `threads`
    /// and `setBreakpoints` do not wait for it.
    void handle(const Request& request);

private:
    struct Breakpoint {
        std::size_t id = 0;
        LineBreakpoint wanted;
        Json shown = {}; // As the client last got it.
    };

    Result<Json> answer(const Request& request);
    Result<Json> initialize(const Json& arguments);
    Result<Json> launch(const Json& arguments);
    Result<Json> setBreakpoints(const Json& arguments);
    /// `move` is as for workflows::parseMove().
    Result<Json> moveOn(const std::string& move, const Json& arguments);

    void startIfReady();
    Result<DebugState> runOnly(const LaunchSettings& settings);
    void setInMotion(std::function<Result<DebugState>()> move, const char* reason);
    [[nodiscard]] bool isHalted() const { return !m_isRunning && m_view && m_view->isHalted(); }
    void arrive(const Result<DebugState>& state, const char* reason);
    void finish(int status);
    void printDiagnostics(const workflows::Preparation& prepared);
    [[nodiscard]] Json describe(const Breakpoint& breakpoint) const;
    [[nodiscard]] KernelDebugger::Breakpoints breakpoints() const;
    [[nodiscard]] Supervision supervision() const;

    Client& m_client;
    std::stop_token m_stop;
    Connections m_connections;
    std::optional<LaunchSettings> m_settings;
    std::shared_ptr<KernelDebugger> m_debugger;
    std::unique_ptr<HaltView> m_view; // With the debugger.
    std::function<void()> m_next;     // What follows the response.
    std::vector<Breakpoint> m_breakpoints;
    std::size_t m_breakpointIds = 0;
    Message m_caveats; // Those that have been shown.
    bool m_isConfigured = false;
    bool m_hasStarted = false;
    bool m_hasEnded = false;
    bool m_hasFault = false;
    bool m_isRunning = false; // The debugger then belongs to `m_mover`.
    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::jthread m_mover;
};

} // namespace cldeck::dap
