// Mapped files and shared memory.
#include "core/base/file_writing.h"
#include "core/base/growing_file.h"
#include "core/base/huge_pages.h"
#include "core/base/mapped_file.h"
#include "core/base/shared_page.h"
#include "core/base/windows/win32.h"

#include <bit>

namespace cldeck {

using namespace win32;

MappedFile::~MappedFile()
{
    if (!m_bytes.empty())
        ::UnmapViewOfFile(m_bytes.data());
}

void MappedFile::refresh()
{
    const std::uint64_t size = m_file.size();
    if (size == m_bytes.size())
        return;
    const void* bytes = size > 0 ? mapFile(handleOf(m_file), 0, size, false) : nullptr;
    if (!m_bytes.empty())
        ::UnmapViewOfFile(m_bytes.data());
    m_bytes = bytes != nullptr ? std::string_view(static_cast<const char*>(bytes), size) : std::string_view();
}

/// Unlocking pages that are not locked takes them out of the working set.
void MappedFile::release(std::uint64_t offset, std::uint64_t size) const
{
    if (offset < m_bytes.size())
        ::VirtualUnlock(const_cast<char*>(&m_bytes[offset]), std::min(size, m_bytes.size() - offset));
}

bool MappedFile::isLocked() const
{
    return win32::isLocked(handleOf(m_file));
}

Result<SharedPage> SharedPage::create(const fs::path& path, std::size_t size)
{
    SharedPage page;
    page.m_file = openFile(path, GENERIC_READ | GENERIC_WRITE, CREATE_NEW);
    void* bytes = page.m_file ? mapFile(handleOf(page.m_file), 0, size, true) : nullptr;
    if (bytes == nullptr)
        return fail(Fault::Driver, cannotWrite(path, errno).value().message);
    lockFile(handleOf(page.m_file), 0);
    page.m_bytes = {bytes, ::UnmapViewOfFile};
    return page;
}

void* SharedPage::attach(const fs::path& path, std::size_t size)
{
    const Descriptor file = openFile(path, GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING);
    return file.size() == size ? mapFile(handleOf(file), 0, size, true) : nullptr;
}

bool SharedPage::isAbandoned(const fs::path& path)
{
    const Descriptor file = openFile(path, GENERIC_READ, OPEN_EXISTING);
    return !file || !win32::isLocked(handleOf(file));
}

GrowingFile::~GrowingFile()
{
    if (m_file != -1)
        ::CloseHandle(std::bit_cast<HANDLE>(m_file));
}

/// The handle is not the C runtime's, where an application could close it.
tl::expected<void*, int> GrowingFile::open(std::uint64_t size, bool locks)
{
    const Descriptor file = openFile(m_path, GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING);
    HANDLE own = nullptr;
    if (!file || file.size() < size)
        return tl::unexpected(file ? EINVAL : errno);
    if (::DuplicateHandle(::GetCurrentProcess(), handleOf(file), ::GetCurrentProcess(), &own, 0, FALSE,
                          DUPLICATE_SAME_ACCESS) == 0)
        return tl::unexpected(lastError());
    m_file = reinterpret_cast<std::intptr_t>(own);
    if (locks)
        lockFile(own, 0);
    return claim(0, size);
}

tl::expected<void*, int> GrowingFile::claim(std::uint64_t offset, std::uint64_t size) const
{
    if (void* bytes = mapFile(std::bit_cast<HANDLE>(m_file), offset, size, true))
        return bytes;
    return tl::unexpected(errno);
}

std::uint64_t GrowingFile::granularity()
{
    SYSTEM_INFO system = {};
    ::GetSystemInfo(&system);
    return system.dwAllocationGranularity;
}

void GrowingFile::unmap(void* start, std::uint64_t /*size*/)
{
    ::UnmapViewOfFile(start);
}

/// Windows gives large pages only to a privileged program.
void adviseHugePages(void* /*start*/, std::size_t /*size*/) {}

} // namespace cldeck
