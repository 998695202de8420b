// XDG's variables count on Windows too, so that a portable copy can keep its files beside it.
#include "core/base/files.h"
#include "core/base/own_process.h"
#include "core/base/platform.h"

namespace cldeck {
namespace {

fs::path userFolder(const char* variable, const char* belowHome, const char* variableOfWindows)
{
    const fs::path usual = platform::isWindows ? fs::path(environmentVariable(variableOfWindows).value_or("."))
                                               : fs::path(environmentVariable("HOME").value_or(".")) / belowHome;
    return fs::path(environmentVariable(variable).value_or(usual.native())) / "cldeck";
}

} // namespace

fs::path userDataFolder()
{
    return userFolder("XDG_DATA_HOME", ".local/share", "LOCALAPPDATA");
}

fs::path userSettingsFolder()
{
    return userFolder("XDG_CONFIG_HOME", ".config", "APPDATA");
}

fs::path userCacheFolder()
{
    return userFolder("XDG_CACHE_HOME", ".cache", "LOCALAPPDATA");
}

} // namespace cldeck
