// The user's targets, and the devices of the connected ones. No target is connected unless the user asks.
#pragma once

#include "core/model/device.h"
#include "core/remote/target.h"
#include "core/workflows/targets.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/task.h"

namespace cldeck {

class TargetHub : public QObject {
    Q_OBJECT
public:
    struct Entry {
        Target target;
        std::optional<Inventory> inventory = {};
        bool connecting = false;
        Message news = {}; // What the connection is waiting for, or why it failed.
        bool failed = false;
    };

    explicit TargetHub(Preferences& preferences);

    [[nodiscard]] Connections& connections() { return m_connections; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    /// Returns null if there is no such target.
    [[nodiscard]] const Entry* find(const std::string& name) const;
    [[nodiscard]] std::vector<Target> targets() const;
    /// The error, if the saved targets could not be read. Nothing is then saved over them.
    [[nodiscard]] const Result<>& loaded() const { return m_loaded; }
    Result<> setTargets(const std::vector<Target>& targets);

    void connectTo(const std::string& name);
    void disconnectFrom(const std::string& name);
    /// Cancels pending connections, and releases each Slurm allocation as soon as nothing uses it.
    void release();

signals:
    void changed();
    void inventoryChanged();
    void connected(const std::string& name);
    /// Says what a target is busy with. The text is empty once it is idle.
    void news(const cldeck::Message& text);

private:
    Entry* entryOf(const std::string& name);
    Result<> adopt(const workflows::TargetsReport& report);
    void takeNews(const std::string& name, const Message& text);

    Preferences& m_preferences;
    std::vector<Entry> m_entries;
    Result<> m_loaded;
    std::map<std::string, Task> m_scans; // One task per target, since one may wait long for its allocation.
    Task m_news;
    Connections m_connections;
};

} // namespace cldeck
