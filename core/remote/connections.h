// The connections to the user's targets. Each face owns one such set, and a device found on a target shares its own.
#pragma once

#include "core/remote/connection.h"

namespace cldeck {

/// For any thread. Nothing is connected before it is needed.
class Connections {
public:
    explicit Connections(Connection::OnNews onNews = {}, fs::path askpass = programFolder() / "cldeck-cli");
    Connections(const Connections&) = delete;
    Connections& operator=(const Connections&) = delete;
    /// After this, `onNews` is not called again, though connections may live on.
    ~Connections();

    /// Makes exactly these known by their names. One that has changed starts anew.
    void define(const std::vector<Target>& targets);
    /// Null for this machine, which is "" or "local". Before any define(), it reads the saved targets.
    Result<std::shared_ptr<Connection>> to(const std::string& name);
    /// For a target as it is being typed. It shares the login of its host, and is not kept.
    std::shared_ptr<Connection> temporary(const Target& target);
    /// Gives back each allocation as soon as nothing uses it.
    void releaseWhenUnused();

private:
    struct Listener {
        std::mutex mutex;
        Connection::OnNews onNews;
    };

    fs::path m_askpass;
    std::shared_ptr<Listener> m_listener = std::make_shared<Listener>();
    std::recursive_mutex m_mutex;
    bool m_defined = false;
    std::map<std::string, std::shared_ptr<Connection>> m_connections;
    std::map<std::array<std::string, 3>, std::weak_ptr<Link>> m_links; // One for each host, so that it has one login.
};

} // namespace cldeck
