#include "core/devices/hardware.h"

#include "core/base/access.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <fstream>
#include <set>

namespace cldeck {
namespace {

struct GpuVendor {
    std::uint64_t id;
    const char* name;
    const char* packages;
};

const auto gpuVendors =
    std::to_array<GpuVendor>({{0x10DE, "NVIDIA", "nvidia-opencl-icd"},
                              {0x1002, "AMD", "rocm-opencl-icd, mesa-opencl-icd (RUSTICL_ENABLE=radeonsi)"},
                              {0x8086, "Intel", "intel-opencl-icd"}});

std::set<fs::path> entriesOf(const fs::path& folder)
{
    std::error_code ignored;
    return {fs::directory_iterator(folder, ignored), fs::directory_iterator()};
}

std::uint64_t hexadecimalIn(const fs::path& file)
{
    std::uint64_t number = 0;
    std::ifstream(file) >> std::hex >> number;
    return number;
}

std::optional<Finding> examineSlot(const fs::path& slot, const Inventory& inventory)
{
    constexpr std::uint64_t displayController = 3;
    constexpr std::uint64_t accelerator = 0x12;
    const auto* vendor = std::ranges::find(gpuVendors, hexadecimalIn(slot / "vendor"), &GpuVendor::id);
    const std::uint64_t kind = hexadecimalIn(slot / "class") >> 16U;
    // AMD's compute cards call themselves accelerators. Intel's accelerators are no GPUs.
    if (vendor == gpuVendors.end() || (kind != displayController && (kind != accelerator || vendor->id != 0x1002)))
        return std::nullopt;
    std::error_code ignored;
    const std::string module = fs::read_symlink(slot / "driver", ignored).filename();
    const Message gpu = Message::verbatim(std::string(vendor->name) + " " + slot.filename().string());
    const auto isTheirs = [vendor](const Device* device) {
        return device->isGpu() && !device->isSimulator() &&
               device->properties.number("CL_DEVICE_VENDOR_ID") == vendor->id;
    };
    if (std::ranges::any_of(inventory.devices(), isTheirs))
        return Finding{"pci", true, Message::tr("The GPU %1 has an OpenCL driver.").with(gpu)};
    if (module.empty() || holds(words("nouveau vfio-pci"), module))
        return Finding{"pci", false, Message::tr("The GPU %1 is not bound to its vendor's kernel module.").with(gpu),
                       Message::tr("Install and load the vendor's kernel driver, and then one of these packages: %1.")
                           .with(vendor->packages)};
    return Finding{
        "pci", false,
        Message::tr("The GPU %1 has the kernel module %2, but no OpenCL driver offers it.").with(gpu, module),
        Message::tr("Install one of these packages: %1.").with(vendor->packages)};
}

} // namespace

std::vector<Finding> examineHardware(const fs::path& root, const Inventory& inventory)
{
    std::vector<Finding> findings;
    for (const fs::path& slot : entriesOf(root / "sys/bus/pci/devices")) {
        if (auto finding = examineSlot(slot, inventory))
            findings.push_back(std::move(*finding));
    }
    std::set<fs::path> nodes = entriesOf(root / "dev");
    nodes.merge(entriesOf(root / "dev/dri"));
    for (const fs::path& node : nodes) {
        const std::string name = node.filename();
        const bool nvidia = name == "nvidiactl" || name == "nvidia-uvm" ||
                            (name.starts_with("nvidia") && parseWhole<int>(name.substr(6)));
        if (!nvidia && name != "kfd" && name != "mali0" && !name.starts_with("renderD"))
            continue;
        if (canReadAndWrite(node))
            findings.push_back({"node", true, Message::tr("%1 can be opened.").with(node.string())});
        else
            findings.push_back({"node", false, Message::tr("This user may not open %1.").with(node.string()),
                                Message::tr("Join the group that owns it, and log in again: sudo usermod -aG %1 $USER")
                                    .with(groupOf(node))});
    }
    return findings;
}

} // namespace cldeck
