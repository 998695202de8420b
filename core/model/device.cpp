#include "core/model/device.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

namespace cldeck {
namespace {

template <typename T>
T valueOf(const Properties& properties, std::string_view name)
{
    const Property* property = findNamed(properties.items, name);
    const T* value = property != nullptr && property->error.empty() ? std::get_if<T>(&property->value) : nullptr;
    return value != nullptr ? *value : T{};
}

} // namespace

bool Properties::flag(std::string_view name) const
{
    return valueOf<bool>(*this, name);
}

std::uint64_t Properties::number(std::string_view name) const
{
    return valueOf<std::uint64_t>(*this, name);
}

std::string Properties::text(std::string_view name) const
{
    return valueOf<std::string>(*this, name);
}

std::vector<std::uint64_t> Properties::numbers(std::string_view name) const
{
    return valueOf<std::vector<std::uint64_t>>(*this, name);
}

std::vector<std::string> Properties::list(std::string_view name) const
{
    return valueOf<std::vector<std::string>>(*this, name);
}

bool Device::isGpu() const
{
    return holds(properties.list("CL_DEVICE_TYPE"), "CL_DEVICE_TYPE_GPU");
}

bool Device::isCpu() const
{
    return holds(properties.list("CL_DEVICE_TYPE"), "CL_DEVICE_TYPE_CPU");
}

bool Device::isSimulator() const
{
    // Oclgrind claims to be every type of device at once, so only the names tell.
    const std::string names = lowercase(platformName + " " + name);
    return contains(names, "oclgrind") || contains(names, "simulat") || contains(names, "emulat");
}

bool Device::hasExtension(std::string_view extension) const
{
    return holds(properties.list("CL_DEVICE_EXTENSIONS"), extension);
}

std::string Device::identity() const
{
    return join({driver.file, platformName, std::to_string(slot.device), title()}, "\n");
}

std::string Device::title() const
{
    return driver.target.empty() ? name : driver.target + "/" + name;
}

std::vector<const Device*> Inventory::devices() const
{
    std::vector<const Device*> all;
    for (const Platform& platform : platforms) {
        for (const Device& device : platform.devices)
            all.push_back(&device);
    }
    return all;
}

std::uint64_t groupLimitOf(const Device& device, const Kernel* kernel)
{
    return std::max({device.properties.number("CL_DEVICE_MAX_WORK_GROUP_SIZE"),
                     device.properties.number("CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD"),
                     kernel != nullptr ? kernel->maxWorkGroup : 0});
}

} // namespace cldeck
