#include "core/base/shared_memory.h"

#include "core/base/units.h"

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace cldeck {

Result<std::shared_ptr<SharedMemory>> SharedMemory::create(std::size_t size)
{
    Descriptor file(::memfd_create("cldeck", MFD_CLOEXEC));
    // Allocated at once, since a page that cannot be had later would end the process.
    const bool ready = file && ::fallocate(file.number(), 0, 0, static_cast<off_t>(size)) == 0;
    void* bytes =
        ready ? ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_POPULATE, file.number(), 0) : MAP_FAILED;
    if (bytes == MAP_FAILED)
        return fail(Fault::Driver,
                    Message::tr("Cannot allocate %1 of memory: %2.").with(formatBytes(size), systemError(errno)));
    return std::shared_ptr<SharedMemory>(new SharedMemory(std::move(file), {static_cast<char*>(bytes), size}));
}

SharedMemory::~SharedMemory()
{
    ::munmap(m_bytes.data(), m_bytes.size());
}

std::string SharedMemory::path() const
{
    return fmt::format("/proc/{}/fd/{}", ::getpid(), m_file.number());
}

} // namespace cldeck
