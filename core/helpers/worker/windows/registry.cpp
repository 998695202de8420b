// Finds the drivers where the Khronos loader does: in a variable, with the display adapters, and in its own key.
#include "core/base/lookup.h"
#include "core/base/own_process.h"
#include "core/base/strings.h"
#include "core/base/windows/win32.h"
#include "core/helpers/worker/discovery.h"

#include <setupapi.h>

namespace cldeck {
namespace {

using namespace win32;

void addDriver(protocol::Drivers& found, const std::string& name, const std::string& origin)
{
    const std::string library = fs::path(name).has_parent_path() ? normalized(name).string() : name;
    const auto isSame = [&library](const Driver& driver) { return lowercase(driver.library) == lowercase(library); };
    if (!library.empty() && std::ranges::none_of(found.drivers, isSame))
        found.drivers.push_back({library, origin});
}

/// A graphics driver names its library in the key of its adapter, or of a software component below that.
void addDevices(protocol::Drivers& found, const GUID& deviceClass)
{
    HDEVINFO devices = ::SetupDiGetClassDevsW(&deviceClass, nullptr, nullptr, DIGCF_PRESENT);
    SP_DEVINFO_DATA device = {};
    device.cbSize = sizeof device;
    for (DWORD index = 0; ::SetupDiEnumDeviceInfo(devices, index, &device) != 0; ++index) {
        HKEY key = ::SetupDiOpenDevRegKey(devices, &device, DICS_FLAG_GLOBAL, 0, DIREG_DRV, KEY_QUERY_VALUE);
        if (key == INVALID_HANDLE_VALUE)
            continue;
        std::array<wchar_t, 2048> library = {};
        std::array<wchar_t, 256> id = {};
        DWORD size = sizeof library;
        ::SetupDiGetDeviceInstanceIdW(devices, &device, id.data(), id.size(), nullptr);
        if (::RegGetValueW(key, nullptr, L"OpenCLDriverName", RRF_RT_REG_SZ | RRF_RT_REG_MULTI_SZ, nullptr,
                           library.data(), &size) == ERROR_SUCCESS)
            addDriver(found, narrowed(library.data()), narrowed(id.data()));
        ::RegCloseKey(key);
    }
    ::SetupDiDestroyDeviceInfoList(devices);
}

/// Each value's name is a library, which counts if the value is the number 0.
void addVendorsKey(protocol::Drivers& found)
{
    constexpr const wchar_t* path = LR"(SOFTWARE\Khronos\OpenCL\Vendors)";
    HKEY key = nullptr;
    if (::RegOpenKeyExW(HKEY_LOCAL_MACHINE, path, 0, KEY_READ, &key) != ERROR_SUCCESS)
        return;
    for (DWORD index = 0;; ++index) {
        std::array<wchar_t, 1024> name = {};
        DWORD length = name.size();
        DWORD type = 0;
        DWORD value = 0;
        DWORD size = sizeof value;
        if (::RegEnumValueW(key, index, name.data(), &length, nullptr, &type, reinterpret_cast<BYTE*>(&value), &size) !=
            ERROR_SUCCESS)
            break;
        if (type == REG_DWORD && value == 0)
            addDriver(found, narrowed(name.data()), "HKEY_LOCAL_MACHINE\\" + narrowed(path));
    }
    ::RegCloseKey(key);
}

} // namespace

protocol::Drivers discoverDrivers()
{
    constexpr GUID displayAdapters = {0x4D36E968, 0xE325, 0x11CE, {0xBF, 0xC1, 0x08, 0x00, 0x2B, 0xE1, 0x03, 0x18}};
    constexpr GUID softwareComponents = {0x5C4C3332, 0x344D, 0x483C, {0x87, 0x39, 0x25, 0x9E, 0x93, 0x4C, 0x9C, 0xC8}};
    protocol::Drivers found;
    found.loader = locateLibrary("OpenCL.dll").value_or("");
    found.cpuinfo = readCpuinfo();
    const std::string libraries = environmentVariable("OCL_ICD_FILENAMES").value_or("");
    for (const auto library : split(libraries, ';'))
        addDriver(found, std::string(library), "OCL_ICD_FILENAMES");
    addDevices(found, displayAdapters);
    addDevices(found, softwareComponents);
    addVendorsKey(found);
    // The loader may know of others, as Wine's does of its host's.
    if (found.drivers.empty() || findSymbolIn("ntdll.dll", "wine_get_version") != nullptr)
        addDriver(found, found.loader, "OpenCL.dll");
    return found;
}

} // namespace cldeck
