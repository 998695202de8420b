#include "core/base/growing_file.h"

#include "core/base/guest.h"

#include <cerrno>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace cldeck {
namespace {

tl::expected<void*, int> mapForWriting(int file, std::uint64_t offset, std::uint64_t size)
{
    void* bytes = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, static_cast<off_t>(offset));
    if (bytes == MAP_FAILED)
        return tl::unexpected(errno);
    return bytes;
}

/// Returns an errno value, or 0. Writing to a mapping for which the disk has no room would kill the process.
int reserve(int file, std::uint64_t offset, std::uint64_t size)
{
    // Exceeding the file size limit would kill it too, with SIGXFSZ.
    if (rlimit limit{}; ::getrlimit(RLIMIT_FSIZE, &limit) == 0 && offset + size > limit.rlim_cur)
        return EFBIG;
    int error = EINTR;
    while (error == EINTR)
        error = ::posix_fallocate(file, static_cast<off_t>(offset), static_cast<off_t>(size));
    return error;
}

std::pair<std::uint64_t, std::uint64_t> identityOf(std::intptr_t file)
{
    struct stat status = {};
    if (::fstat(static_cast<int>(file), &status) != 0)
        return {UINT64_MAX, UINT64_MAX};
    return {status.st_dev, status.st_ino};
}

} // namespace

GrowingFile::~GrowingFile()
{
    if (identityOf(m_file) == m_identity)
        ::close(static_cast<int>(m_file));
}

tl::expected<void*, int> GrowingFile::open(std::uint64_t size, bool locks)
{
    const NoCancellation undisturbed;
    const Descriptor file(::open(m_path.c_str(), O_RDWR | O_CLOEXEC));
    if (!file || file.size() < size)
        return tl::unexpected(file ? EINVAL : errno);
    // This kind of lock lasts as long as the mapping does.
    struct flock lock = {};
    lock.l_type = F_RDLCK;
    if (locks)
        ::fcntl(file.number(), F_OFD_SETLK, &lock);
    m_identity = identityOf(file.number());
    constexpr int outOfTheWay = 900;
    m_file = ::fcntl(file.number(), F_DUPFD_CLOEXEC, outOfTheWay);
    return mapForWriting(file.number(), 0, size);
}

tl::expected<void*, int> GrowingFile::claim(std::uint64_t offset, std::uint64_t size) const
{
    const NoCancellation undisturbed;
    const bool kept = identityOf(m_file) == m_identity;
    const Descriptor reopened(kept ? -1 : ::open(m_path.c_str(), O_RDWR | O_CLOEXEC));
    const int file = kept ? static_cast<int>(m_file) : reopened.number();
    if (file < 0)
        return tl::unexpected(errno);
    if (const int error = kept || identityOf(file) == m_identity ? reserve(file, offset, size) : ESTALE)
        return tl::unexpected(error);
    const auto bytes = mapForWriting(file, offset, size);
#ifdef MADV_POPULATE_WRITE
    if (bytes)
        ::madvise(*bytes, size, MADV_POPULATE_WRITE); // Much cheaper than a fault for each page.
#endif
    return bytes;
}

std::uint64_t GrowingFile::granularity()
{
    return static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
}

void GrowingFile::unmap(void* start, std::uint64_t size)
{
    ::munmap(start, size);
}

} // namespace cldeck
