#include "core/base/access.h"

#include <array>

#include <grp.h>
#include <sys/stat.h>
#include <unistd.h>

namespace cldeck {

bool canReadAndWrite(const fs::path& path)
{
    struct stat status = {};
    return ::stat(path.c_str(), &status) == 0 && (status.st_mode & 0666U) != 0 &&
           ::access(path.c_str(), R_OK | W_OK) == 0;
}

std::string groupOf(const fs::path& path)
{
    struct stat status = {};
    ::stat(path.c_str(), &status);
    group entry = {};
    group* found = nullptr;
    std::array<char, 16384> room = {};
    ::getgrgid_r(status.st_gid, &entry, room.data(), room.size(), &found);
    return found != nullptr ? found->gr_name : std::to_string(status.st_gid);
}

} // namespace cldeck
