#include "core/helpers/worker/discovery.h"

#include "core/base/own_process.h"
#include "core/base/strings.h"

#include <algorithm>

namespace cldeck {
namespace {

void addLibrary(protocol::Drivers& found, std::string_view name, const std::string& origin)
{
    // A name without a slash is for the dynamic linker to look up.
    const std::string library = contains(name, "/") ? normalized(name).string() : std::string(name);
    const auto isSame = [&library](const Driver& driver) {
        std::error_code ignored;
        return driver.library == library || fs::equivalent(driver.library, library, ignored);
    };
    if (std::ranges::none_of(found.drivers, isSame))
        found.drivers.push_back({library, origin});
}

void addIcdFile(protocol::Drivers& found, const fs::path& file)
{
    const auto text = readFile(file, 65536);
    const std::string_view library = text ? trimmed(split(trimmed(*text), '\n').front()) : "";
    if (!library.empty())
        addLibrary(found, library, file);
    else
        found.unreadable.push_back(
            {{file, file}, text ? Message::tr("%1 names no library.").with(file.string()) : text.error().message});
}

void addFolder(protocol::Drivers& found, const fs::path& folder)
{
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == ".icd")
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    for (const auto& file : files)
        addIcdFile(found, file);
}

} // namespace

protocol::Drivers discoverDrivers()
{
    protocol::Drivers found;
    found.loader = locateLibrary("libOpenCL.so.1").value_or("");
    found.cpuinfo = readCpuinfo();
    const std::string libraries = environmentVariable("OCL_ICD_FILENAMES").value_or("");
    for (const auto library : split(libraries, ':')) {
        if (!library.empty())
            addLibrary(found, library, "OCL_ICD_FILENAMES");
    }

    const fs::path standard = environmentVariable("OPENCL_VENDOR_PATH").value_or("/etc/OpenCL/vendors");
    const fs::path vendors = environmentVariable("OCL_ICD_VENDORS").value_or(standard);
    if (vendors == standard || isFolder(vendors))
        addFolder(found, vendors);
    else if (vendors.extension() == ".icd")
        addIcdFile(found, !vendors.has_parent_path() && isFile(standard / vendors) ? standard / vendors : vendors);
    else
        addLibrary(found, vendors.string(), "OCL_ICD_VENDORS");
    return found;
}

Result<fs::path> isolateDriver(const std::string& library, const fs::path& scratch)
{
    // ocl-icd ignores OCL_ICD_FILENAMES, and the Khronos loader wants a folder in OCL_ICD_VENDORS.
    CLDECK_CHECK(writeScratchFile(scratch / "driver.icd", library + "\n"));
    setEnvironmentVariable("OCL_ICD_VENDORS", scratch.string() + "/");
    setEnvironmentVariable("OCL_ICD_FILENAMES", library);
    // Sorting would call into the driver from inside the loader, under another call's name.
    setEnvironmentVariable("OCL_ICD_PLATFORM_SORT", "none");
    // Builds change the working directory.
    if (const auto cache = environmentVariable("POCL_CACHE_DIR"))
        setEnvironmentVariable("POCL_CACHE_DIR", normalized(*cache));
    return scratch / "build";
}

/// The dynamic linker has found them all, or the worker would not have started.
std::string takeMissingFunction()
{
    return {};
}

} // namespace cldeck
