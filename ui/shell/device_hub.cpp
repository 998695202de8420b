#include "ui/shell/device_hub.h"

#include "core/devices/scan.h"
#include "core/devices/selection.h"
#include "core/workflows/devices.h"
#include "ui/widgets/text.h"

namespace cldeck {
namespace {

const Device* findDevice(const Inventory& inventory, const std::string& identity)
{
    const auto devices = inventory.devices();
    const auto found = std::ranges::find(devices, identity, &Device::identity);
    return found != devices.end() ? *found : nullptr;
}

} // namespace

DeviceHub::DeviceHub(Preferences& preferences) : m_preferences(preferences), m_targets(preferences)
{
    connect(&m_targets, &TargetHub::inventoryChanged, this, [this] { update(Inventory(m_local), m_pending); });
    connect(&m_targets, &TargetHub::connected, this, [this](const std::string& name) {
        const auto& found = m_targets.find(name)->inventory;
        if (const Device* device = found ? defaultDevice(*found) : nullptr;
            device != nullptr && (current() == nullptr || current()->driver.target != name))
            choose(device->identity());
    });
}

void DeviceHub::scan()
{
    m_scanning = true;
    m_failure = {};
    emit inventoryChanged();
    const auto grow = [this](const Inventory& inventory, const std::vector<Driver>& pending) {
        // During a rescan, the old list is kept until the chosen device appears in the new one.
        update(m_current.empty() || findDevice(inventory, m_current) != nullptr ? inventory : m_local, pending);
    };
    m_task.start(
        [grow, timeout = m_preferences.timeout()](const Task::Context& context) {
            const auto onUpdate = [&](const Inventory& inventory, const std::vector<Driver>& pending) {
                context.tell(std::bind_front(grow, inventory, pending));
            };
            return workflows::listDevices({.onUpdate = onUpdate}, {context.stop, timeout});
        },
        [this](const workflows::DevicesReport& report) {
            m_scanning = false;
            m_failure = report.verdict.error;
            update(report.inventory.value_or(Inventory()), {});
        });
}

void DeviceHub::update(const Inventory& inventory, const std::vector<Driver>& pending)
{
    m_inventory = m_local = inventory;
    for (const TargetHub::Entry& entry : m_targets.entries()) {
        if (entry.inventory)
            std::ranges::copy(entry.inventory->platforms, std::back_inserter(m_inventory.platforms));
    }
    m_pending = pending;
    const Device* device = m_pinned ? current() : nullptr;
    if (device == nullptr)
        device = findDevice(m_inventory, m_preferences.state("device").toString().toStdString());
    if (device == nullptr)
        device = defaultDevice(m_local);
    const std::string before = std::exchange(m_current, device != nullptr ? device->identity() : "");
    emit inventoryChanged();
    if (m_current != before)
        emit currentChanged();
}

Message DeviceHub::advice() const
{
    if (m_scanning || !m_inventory.devices().empty())
        return {};
    return m_failure.empty() ? noDeviceAdvice(m_inventory) : m_failure;
}

const Device* DeviceHub::current() const
{
    return findDevice(m_inventory, m_current);
}

void DeviceHub::setCompared(const std::string& identity, bool compared)
{
    if (compared)
        m_leftOut.erase(identity);
    else
        m_leftOut.insert(identity);
}

std::vector<Device> DeviceHub::comparedWith(const Device& reference) const
{
    std::vector<Device> others;
    for (const Device* device : m_inventory.devices()) {
        if (device->identity() != reference.identity() && isCompared(device->identity()))
            others.push_back(*device);
    }
    return others;
}

void DeviceHub::choose(const std::string& identity)
{
    m_preferences.setState("device", qs(identity));
    if (std::exchange(m_current, identity) != identity)
        emit currentChanged();
}

} // namespace cldeck
