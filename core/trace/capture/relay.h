// Instruments the kernels of a running application, here or on a target, for as long as it exists.
#pragma once

#include "core/supervision/helper.h"

#include <thread>

namespace cldeck {

class Relay {
public:
    /// `connection` is null for this machine.
    static Result<std::unique_ptr<Relay>> open(std::shared_ptr<Connection> connection, const Supervision& supervision);

    /// On the application's machine.
    [[nodiscard]] const std::string& socket() const { return m_socket; }

private:
    Relay(Helper worker, std::string socket);

    Helper m_worker;
    std::string m_socket;
    std::jthread m_thread; // Last, so that it ends first.
};

} // namespace cldeck
