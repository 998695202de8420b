#include "core/remote/connections.h"

#include "core/base/strings.h"
#include "core/remote/target_store.h"

namespace cldeck {

Connections::Connections(Connection::OnStatus onStatus, fs::path askpass) : m_askpass(std::move(askpass))
{
    m_listener->onStatus = std::move(onStatus);
}

Connections::~Connections()
{
    const std::scoped_lock lock(m_listener->mutex);
    m_listener->onStatus = nullptr;
}

void Connections::define(const std::vector<Target>& targets)
{
    std::map<std::string, std::shared_ptr<Connection>> next;
    const std::scoped_lock lock(m_mutex);
    for (const Target& target : targets) {
        const auto known = m_connections.find(target.name);
        next[target.name] =
            known != m_connections.end() && known->second->target() == target ? known->second : temporary(target);
    }
    m_connections.swap(next);
    m_defined = true;
}

Result<std::shared_ptr<Connection>> Connections::to(const std::string& name)
{
    if (name.empty() || name == "local")
        return nullptr;
    const std::scoped_lock lock(m_mutex);
    if (!m_defined) {
        CLDECK_TRY(const auto saved, loadTargets());
        define(saved);
    }
    std::vector<std::string> names = {"local"};
    for (const auto& [known, connection] : m_connections) {
        if (known == name)
            return connection;
        names.push_back(known);
    }
    return fail(Fault::Driver, withSuggestion(Message::tr("There is no target \"%1\".").with(name), name, names));
}

std::shared_ptr<Connection> Connections::temporary(const Target& target)
{
    const std::scoped_lock lock(m_mutex);
    std::weak_ptr<Link>& known = m_links[{target.host, target.sshOptions, target.serial}];
    std::shared_ptr<Link> link = known.lock();
    if (!link)
        known = link = std::make_shared<Link>(target, m_askpass);
    return std::make_shared<Connection>(target, link,
                                        [listener = m_listener](const std::string& name, const Message& news) {
                                            const std::scoped_lock listening(listener->mutex);
                                            if (listener->onStatus)
                                                listener->onStatus(name, news);
                                        });
}

void Connections::releaseWhenUnused()
{
    const std::scoped_lock lock(m_mutex);
    for (const auto& [name, connection] : m_connections)
        connection->releaseWhenUnused();
}

} // namespace cldeck
