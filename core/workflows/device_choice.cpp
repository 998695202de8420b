#include "core/workflows/device_choice.h"

#include "core/base/lookup.h"
#include "core/devices/scan.h"
#include "core/devices/selection.h"
#include "core/remote/target_store.h"

namespace cldeck::workflows {

Result<DeviceName> resolveDeviceName(Connections& connections, const std::string& target, const std::string& text)
{
    const std::string prefix = text.substr(0, text.find('/'));
    CLDECK_TRY(const auto targets, prefix != text && prefix != "local" ? loadTargets() : std::vector<Target>());
    const bool named = prefix != text && (prefix == "local" || findNamed(targets, prefix) != nullptr);
    CLDECK_TRY(auto connection, connections.to(named ? prefix : target));
    return DeviceName{std::move(connection), text.substr(named ? prefix.size() + 1 : 0)};
}

Result<ChosenDevices> chooseDevices(Connections& connections, const std::string& target,
                                    const std::vector<std::string>& texts, const Supervision& supervision)
{
    supervision.announce(Message::tr("Asking the drivers…"));
    std::map<Connection*, Inventory> inventories;
    ChosenDevices chosen;
    for (const std::string& text : texts.empty() ? std::vector<std::string>(1) : texts) {
        CLDECK_TRY(const DeviceName name, resolveDeviceName(connections, target, text));
        const auto [known, isNew] = inventories.try_emplace(name.connection.get());
        Inventory& inventory = known->second;
        if (isNew) {
            CLDECK_TRY(inventory, scanDevices({supervision, std::chrono::seconds(10), {}, name.connection}));
            chosen.failures.insert(chosen.failures.end(), inventory.failures.begin(), inventory.failures.end());
        }
        CLDECK_TRY(Device named, selectDevice(inventory, name.text));
        if (!texts.empty())
            chosen.devices.push_back(std::move(named));
        for (const Device* device : texts.empty() ? inventory.devices() : std::vector<const Device*>())
            chosen.devices.push_back(*device);
    }
    return chosen;
}

} // namespace cldeck::workflows
