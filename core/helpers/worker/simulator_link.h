// Lets our plugin of Oclgrind talk to core, through the worker, in the middle of a run.
#pragma once

#include "core/protocol/server.h"

namespace cldeck {

class SimulatorLink {
public:
    SimulatorLink(protocol::Server& server, std::function<void()> flushOutput)
        : m_server(server), m_flushOutput(std::move(flushOutput))
    {
    }

    /// Call this once there is a context. It does nothing unless Oclgrind has loaded the plugin.
    void attach(std::string kernel);

private:
    const Bytes& converse(std::string_view pluginMessage);

    protocol::Server& m_server;
    std::function<void()> m_flushOutput;
    std::string m_kernel;
    Bytes m_answer;
};

} // namespace cldeck
