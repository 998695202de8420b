#include "core/base/mapped_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

namespace cldeck {

MappedFile::~MappedFile()
{
    if (!m_bytes.empty())
        ::munmap(const_cast<char*>(m_bytes.data()), m_bytes.size());
}

void MappedFile::refresh()
{
    struct stat status = {};
    if (::fstat(m_file.number(), &status) != 0 || std::cmp_equal(status.st_size, m_bytes.size()))
        return;
    const auto size = static_cast<std::size_t>(status.st_size);
    void* bytes = ::mmap(nullptr, size, PROT_READ, MAP_SHARED, m_file.number(), 0);
    if (!m_bytes.empty())
        ::munmap(const_cast<char*>(m_bytes.data()), m_bytes.size());
    m_bytes = bytes != MAP_FAILED ? std::string_view(static_cast<const char*>(bytes), size) : std::string_view();
}

void MappedFile::release(std::uint64_t offset, std::uint64_t size) const
{
    if (offset < m_bytes.size())
        ::madvise(const_cast<char*>(&m_bytes[offset]), std::min(size, m_bytes.size() - offset), MADV_DONTNEED);
}

bool MappedFile::isLocked() const
{
    struct flock lock = {};
    lock.l_type = F_WRLCK;
    return ::fcntl(m_file.number(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

} // namespace cldeck
