#include "core/helpers/worker/simulator_link.h"

#include "core/protocol/simulation.h"

namespace cldeck {

void SimulatorLink::attach(std::string kernel)
{
    const auto plugin = environmentVariable(sim::pluginVariable);
    void* function = plugin ? findSymbolIn(*plugin, sim::attachFunction) : nullptr;
    if (function == nullptr)
        return;
    m_kernel = std::move(kernel);
    const sim::Link link{this,
                         [](void* self, const char* pluginMessage, std::size_t size, std::size_t* answerSize) {
                             const Bytes& answer = static_cast<SimulatorLink*>(self)->converse({pluginMessage, size});
                             *answerSize = answer.size();
                             return answer.data();
                         },
                         [](void* self, std::uint64_t groups) {
                             const auto* own = static_cast<SimulatorLink*>(self);
                             own->m_server.send(protocol::Activity{"clFinish", own->m_kernel, groups});
                         }};
    reinterpret_cast<void (*)(const sim::Link*)>(function)(&link);
}

const Bytes& SimulatorLink::converse(std::string_view pluginMessage)
{
    m_flushOutput();
    m_server.send(protocol::Chunk{Bytes(pluginMessage)});
    for (;;) {
        auto request = m_server.receive();
        if (auto* told = request ? std::get_if<protocol::TellPlugin>(&*request) : nullptr) {
            m_server.send(protocol::Activity{"clFinish", m_kernel});
            return m_answer = std::move(told->bytes);
        }
        m_server.send(protocol::unexpectedRequest().value());
    }
}

} // namespace cldeck
