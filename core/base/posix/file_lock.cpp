#include "core/base/file_lock.h"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>

namespace cldeck {

Result<Descriptor> takeLock(const fs::path& lockFile)
{
    std::error_code ignored; // Opening will name the cause.
    fs::create_directories(lockFile.parent_path(), ignored);
    Descriptor file(::open(lockFile.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (!file)
        return badInput(Message::tr("Cannot write %1: %2.").with(lockFile.string(), systemError(errno)));
    // Any other failure means a file system without locks, as on some clusters, where saving must still work.
    while (::flock(file.number(), LOCK_EX) != 0 && errno == EINTR) {
    }
    return file;
}

} // namespace cldeck
