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
    /// Their platforms come behind the machine's. The machine is left out then, unless `withMachine` is set.
    std::vector<fs::path> savedReports = {};
    bool withMachine = false;
    std::optional<DeviceName> only = {};
    Layout layout = Layout::List;
    std::vector<DeviceName> compared = {}; // For the other layouts. Without any: all, or the only one.
    bool extras = false;                   // Also asks for what takes a context or a build.
    /// Called each time that the inventory grows, with the drivers that are still to answer.
    std::function<void(const Inventory&, const std::vector<Driver>& pending)> onUpdate = {};
};

struct DevicesReport {
    Verdict verdict;
    std::optional<Inventory> inventory = {}; // Nothing if no driver could even be asked.
    std::size_t machinePlatforms = 0;        // The first so many are not from saved reports.
    std::optional<Device> only = {};
    DevicesRequest::Layout layout = DevicesRequest::Layout::List;
    std::vector<Device> compared = {};
    std::map<std::string, DeviceExtras> extras = {}; // By identity.

    [[nodiscard]] bool lists(const Device& device) const { return !only || only->identity() == device.identity(); }
    [[nodiscard]] bool lists(const Platform& platform) const;
};

DevicesReport listDevices(const DevicesRequest& request, const Supervision& supervision);
std::string formatJson(const DevicesReport& report);
/// As compareProperties() takes them.
std::vector<const Device*> addressesOf(const std::vector<Device>& devices);

} // namespace cldeck::workflows
