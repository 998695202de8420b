// The connections to the user's targets. Each front end owns one set, and a device on a target shares its connection.
#pragma once

#include "core/remote/connection.h"

namespace cldeck {

/// May be used from any thread. Nothing is connected before it is needed.
class Connections {
public:
    explicit Connections(Connection::OnStatus onStatus = {}, fs::path askpass = helperProgram("cldeck-cli"));
    Connections(const Connections&) = delete;
    Connections& operator=(const Connections&) = delete;
    /// After this, `onStatus` is not called again, though connections may live on.
    ~Connections();

    /// Replaces the set of known targets. A target whose settings have changed gets a new connection.
    void define(const std::vector<Target>& targets);
    /// Returns null for this machine, which is "" or "local". Before any define(), it reads the saved targets.
    Result<std::shared_ptr<Connection>> to(const std::string& name);
    /// A connection for a target that is still being edited. It shares the login of its host, and is not kept.
    std::shared_ptr<Connection> temporary(const Target& target);
    /// Gives back each allocation as soon as nothing uses it.
    void releaseWhenUnused();

private:
    struct Listener {
        std::mutex mutex;
        Connection::OnStatus onStatus;
    };

    fs::path m_askpass;
    std::shared_ptr<Listener> m_listener = std::make_shared<Listener>();
    std::recursive_mutex m_mutex;
    bool m_defined = false;
    std::map<std::string, std::shared_ptr<Connection>> m_connections;
    std::map<std::array<std::string, 3>, std::weak_ptr<Link>> m_links; // One for each host, so that it has one login.
};

} // namespace cldeck
