// The machine's devices, and the one that is chosen. The list grows as drivers answer.
#pragma once

#include "core/model/device.h"
#include "ui/shell/preferences.h"
#include "ui/shell/target_hub.h"
#include "ui/widgets/task.h"

#include <set>

namespace cldeck {

class DeviceHub : public QObject {
    Q_OBJECT
public:
    explicit DeviceHub(Preferences& preferences);

    [[nodiscard]] TargetHub& targets() { return m_targets; }

    void scan();
    /// Stops waiting for the drivers that have not answered.
    void stopScan() { m_task.stop(); }

    /// This machine's platforms, and then those of the connected targets.
    [[nodiscard]] const Inventory& inventory() const { return m_inventory; }
    [[nodiscard]] const Inventory& local() const { return m_local; }
    [[nodiscard]] const std::vector<Driver>& pending() const { return m_pending; }
    [[nodiscard]] bool isScanning() const { return m_scanning; }
    /// What to install, once it is certain that there is no device; otherwise empty.
    [[nodiscard]] Message advice() const;

    /// The chosen device, or null. Valid until the next inventoryChanged().
    [[nodiscard]] const Device* current() const;
    /// Makes the user's choice current, and remembers it.
    void choose(const std::string& identity);
    /// Keeps the current device, even if a driver that answers later has a better one.
    void pin() { m_pinned = true; }

    /// Every device takes part in a comparison until it is left out.
    [[nodiscard]] bool isCompared(const std::string& identity) const { return !m_leftOut.contains(identity); }
    void setCompared(const std::string& identity, bool compared);
    [[nodiscard]] std::vector<Device> comparedWith(const Device& reference) const;

signals:
    void inventoryChanged();
    void currentChanged();

private:
    void update(const Inventory& inventory, const std::vector<Driver>& pending);

    Preferences& m_preferences;
    TargetHub m_targets;
    Inventory m_local;
    Inventory m_inventory;
    std::vector<Driver> m_pending;
    Message m_failure;
    bool m_scanning = false;
    bool m_pinned = false;
    std::set<std::string> m_leftOut;
    std::string m_current;
    Task m_task;
};

} // namespace cldeck
