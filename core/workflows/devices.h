// Listing platforms and devices with their properties, of a machine or from saved reports.
#pragma once

#include "core/devices/measure.h"
#include "core/devices/scan.h"
#include "core/workflows/device_choice.h"
#include "core/workflows/verdict.h"

namespace cldeck::workflows {

struct DevicesRequest {
    enum class Layout : std::uint8_t { List, SideBySide, Differences };

    std::shared_ptr<Connection> connection = {}; // Null for this machine.
    /// Reports whose platforms are listed after the machine's. With any, the machine is left out unless `withMachine`.
    std::vector<fs::path> savedReports = {};
    bool withMachine = false;
    std::optional<DeviceName> only = {};
    Layout layout = Layout::List;
    std::vector<DeviceName> compared = {}; // The devices for the other layouts. If empty: all, or just `only`.
    bool extras = false;                   // Also makes the queries that need a context or a build.
    /// Called each time that the inventory grows, with the drivers that are still to answer.
    std::function<void(const Inventory&, const std::vector<Driver>& pending)> onUpdate = {};
};

struct DevicesReport {
    Verdict verdict;
    std::optional<Inventory> inventory = {}; // Empty if no driver could even be asked.
    std::size_t machinePlatforms = 0; // How many of the first platforms are the machine's, not from saved reports.
    std::optional<Device> only = {};
    DevicesRequest::Layout layout = DevicesRequest::Layout::List;
    std::vector<Device> compared = {};
    std::map<std::string, DeviceExtras> extras = {}; // By Device::identity().

    [[nodiscard]] bool lists(const Device& device) const { return !only || only->identity() == device.identity(); }
    [[nodiscard]] bool lists(const Platform& platform) const;
};

DevicesReport listDevices(const DevicesRequest& request, const Supervision& supervision);
std::string formatJson(const DevicesReport& report);
/// Pointers to the devices, as compareProperties() takes them.
std::vector<const Device*> addressesOf(const std::vector<Device>& devices);

} // namespace cldeck::workflows
