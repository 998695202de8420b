// The user's targets, and the devices of those that have been connected. None is connected unasked.
#pragma once

#include "core/model/device.h"
#include "core/remote/target.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/job_queue.h"

namespace cldeck {

class TargetHub : public QObject {
    Q_OBJECT
public:
    struct Entry {
        Target target;
        std::optional<Inventory> inventory = {};
        bool connecting = false;
        Message news = {}; // What it waits for, or why it failed.
        bool failed = false;
        std::stop_source scan{};
    };

    explicit TargetHub(Preferences& preferences);
    ~TargetHub() override;

    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    /// Null if there is none.
    [[nodiscard]] const Entry* find(const std::string& name) const;
    [[nodiscard]] std::vector<Target> targets() const;
    /// Why the saved targets could not be read. Then nothing is saved over them.
    [[nodiscard]] const Result<>& loaded() const { return m_loaded; }
    Result<> setTargets(const std::vector<Target>& targets);

    void connectTo(const std::string& name);
    void disconnectFrom(const std::string& name);
    /// Stops waiting for any, and gives back every allocation.
    void release();

signals:
    void changed();
    void inventoryChanged();
    void connected(const std::string& name);
    /// What a target is busy with. It is empty when it no longer is.
    void news(const cldeck::Message& text);

private:
    Entry* entryOf(const std::string& name);

    Preferences& m_preferences;
    std::vector<Entry> m_entries;
    Result<> m_loaded;
    std::map<std::string, JobQueue> m_scans; // One for each, since one may wait long for its allocation.
    JobQueue m_jobs;
};

} // namespace cldeck
