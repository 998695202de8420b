#include "ui/shell/target_hub.h"

#include "core/devices/scan.h"
#include "core/remote/connection.h"
#include "core/remote/target_store.h"

namespace cldeck {

TargetHub::TargetHub(Preferences& preferences) : m_preferences(preferences)
{
    m_loaded = loadTargets().map([this](const std::vector<Target>& targets) {
        for (const Target& target : targets)
            m_entries.push_back({target});
    });
    Connection::setListener([this](const std::string& name, const Message& text) {
        m_jobs.deliver([this, name, text] {
            if (Entry* entry = entryOf(name); entry != nullptr && !entry->failed) {
                entry->news = text;
                emit changed();
            }
            emit news(text.empty() ? text : joined(Message::verbatim(name), ": ", text));
        });
    });
}

TargetHub::~TargetHub()
{
    Connection::setListener({});
    m_scans.clear();
    Connection::define({});
}

TargetHub::Entry* TargetHub::entryOf(const std::string& name)
{
    return const_cast<Entry*>(find(name));
}

const TargetHub::Entry* TargetHub::find(const std::string& name) const
{
    const auto found = std::ranges::find(m_entries, name, [](const Entry& entry) { return entry.target.name; });
    return found != m_entries.end() ? &*found : nullptr;
}

std::vector<Target> TargetHub::targets() const
{
    std::vector<Target> all(m_entries.size());
    std::ranges::transform(m_entries, all.begin(), &Entry::target);
    return all;
}

Result<> TargetHub::setTargets(const std::vector<Target>& targets)
{
    CLDECK_CHECK(m_loaded);
    CLDECK_TRY(const auto saved, changeTargets(this->targets(), targets));
    std::vector<Entry> next;
    for (const Target& target : saved) {
        Entry* known = entryOf(target.name);
        next.push_back(known != nullptr && known->target == target ? std::exchange(*known, {}) : Entry{target});
    }
    for (const Entry& gone : std::exchange(m_entries, std::move(next)))
        gone.scan.request_stop();
    emit inventoryChanged();
    emit changed();
    return {};
}

void TargetHub::connectTo(const std::string& name)
{
    Entry* entry = entryOf(name);
    if (entry == nullptr || entry->connecting)
        return;
    *entry = {entry->target, entry->inventory, true};
    entry->scan = m_scans[name].post([this, name, timeout = m_preferences.timeout()](const std::stop_token& stop) {
        m_jobs.deliver([this, name, stop, found = scanDevices({.supervision = {stop, timeout}, .target = name})] {
            Entry* same = entryOf(name);
            if (same == nullptr || stop.stop_requested())
                return;
            *same = {same->target, found ? std::optional(*found) : std::nullopt, false,
                     found ? Message() : found.error().message, !found};
            emit inventoryChanged();
            emit changed();
            emit connected(name);
        });
    });
    emit changed();
}

void TargetHub::disconnectFrom(const std::string& name)
{
    Entry* entry = entryOf(name);
    if (entry == nullptr)
        return;
    entry->scan.request_stop();
    *entry = {entry->target};
    m_scans[name].post([name](const std::stop_token&) {
        if (const auto connection = Connection::to(name))
            (*connection)->release();
    });
    emit inventoryChanged();
    emit changed();
}

void TargetHub::release()
{
    for (const Target& target : targets()) {
        if (find(target.name)->connecting)
            disconnectFrom(target.name);
    }
    m_jobs.post([](const std::stop_token&) { Connection::releaseAll(); });
}

} // namespace cldeck
