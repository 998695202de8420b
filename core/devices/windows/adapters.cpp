// The display adapters that Windows knows, beside the devices that OpenCL's drivers offer.
#include "core/base/strings.h"
#include "core/base/windows/win32.h"
#include "core/devices/hardware.h"

#include <algorithm>
#include <set>

namespace cldeck {

std::vector<Finding> examineHardware(const fs::path& /*root*/, const Inventory& inventory)
{
    std::vector<Finding> findings;
    std::set<std::string> seen; // An adapter is listed for each of its outputs.
    DISPLAY_DEVICEW adapter = {};
    adapter.cb = sizeof adapter;
    for (DWORD index = 0; ::EnumDisplayDevicesW(nullptr, index, &adapter, 0) != 0; ++index) {
        const std::string id = win32::narrowed(adapter.DeviceID);
        const std::string name = win32::narrowed(adapter.DeviceString);
        const std::uint64_t vendor =
            id.starts_with("PCI\\VEN_") ? parseWhole<std::uint64_t>(id.substr(8, 4), 16).value_or(0) : 0;
        if ((vendor != 0x10DE && vendor != 0x1002 && vendor != 0x8086) || !seen.insert(id).second)
            continue;
        const auto isTheirs = [vendor](const Device* device) {
            return device->isGpu() && device->properties.number("CL_DEVICE_VENDOR_ID") == vendor;
        };
        if (std::ranges::any_of(inventory.devices(), isTheirs))
            findings.push_back({"pci", true, Message::tr("The GPU %1 has an OpenCL driver.").with(name)});
        else
            findings.push_back(
                {"pci", false, Message::tr("No OpenCL driver offers the GPU %1.").with(name),
                 Message::tr(
                     "Install its vendor's own graphics driver, since Windows' basic one has no OpenCL, and then restart Windows.")});
    }
    return findings;
}

} // namespace cldeck
