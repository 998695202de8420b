#include "ui/shell/target_hub.h"

#include "core/workflows/devices.h"

namespace cldeck {

TargetHub::TargetHub(Preferences& preferences)
    : m_preferences(preferences),
      m_connections(
          [this](const std::string& name, const Message& text) { m_news.tell([=, this] { takeNews(name, text); }); },
          helperProgram("cldeck"))
{
    m_loaded = adopt(workflows::editTargets({}));
}

void TargetHub::takeNews(const std::string& name, const Message& text)
{
    if (Entry* entry = entryOf(name); entry != nullptr && !entry->failed) {
        entry->news = text;
        emit changed();
    }
    emit news(text.empty() ? text : joined(Message::verbatim(name), ": ", text));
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
    return adopt(workflows::editTargets({this->targets(), targets}));
}

Result<> TargetHub::adopt(const workflows::TargetsReport& report)
{
    if (const auto failure = report.verdict.failure())
        return fail(*failure);
    m_connections.define(report.targets);
    std::vector<Entry> next;
    for (const Target& target : report.targets) {
        Entry* known = entryOf(target.name);
        next.push_back(known != nullptr && known->target == target ? std::exchange(*known, {}) : Entry{target});
    }
    for (const Entry& gone : std::exchange(m_entries, std::move(next)))
        m_scans[gone.target.name].cancel();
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
    m_scans[name].start(
        [connection = m_connections.to(name).value(), timeout = m_preferences.timeout()](const Task::Context& context) {
            return workflows::listDevices({connection}, {context.stop, timeout});
        },
        [this, name](const workflows::DevicesReport& report) {
            Entry& same = *entryOf(name);
            same = {same.target, report.inventory, false, report.inventory ? Message() : report.verdict.error,
                    !report.inventory};
            emit inventoryChanged();
            emit changed();
            emit connected(name);
        });
    emit changed();
}

void TargetHub::disconnectFrom(const std::string& name)
{
    Entry* entry = entryOf(name);
    if (entry == nullptr)
        return;
    *entry = {entry->target};
    m_scans[name].start(
        [connection = m_connections.to(name).value()](const Task::Context&) {
            connection->release();
            return Result<>();
        },
        [](const Result<>&) {});
    emit inventoryChanged();
    emit changed();
}

void TargetHub::release()
{
    for (const Target& target : targets()) {
        if (find(target.name)->connecting)
            disconnectFrom(target.name);
    }
    m_connections.releaseWhenUnused();
}

} // namespace cldeck
