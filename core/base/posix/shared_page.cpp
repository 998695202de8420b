#include "core/base/shared_page.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>

namespace cldeck {

Result<SharedPage> SharedPage::create(const fs::path& path, std::size_t size)
{
    SharedPage page;
    page.m_file = Descriptor(::open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    const int file = page.m_file.number();
    const bool ready = page.m_file && page.m_file.writeAll(std::string(size, '\0')) && ::flock(file, LOCK_EX) == 0;
    void* bytes = ready ? ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0) : MAP_FAILED;
    if (bytes == MAP_FAILED)
        return fail(Fault::Driver, Message::tr("Cannot write %1: %2.").with(path.string(), systemError(errno)));
    page.m_bytes = {bytes, [size](void* mapped) { ::munmap(mapped, size); }};
    return page;
}

void* SharedPage::attach(const fs::path& path, std::size_t size)
{
    const Descriptor file(::open(path.c_str(), O_RDWR | O_CLOEXEC));
    void* page =
        file.size() == size ? ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file.number(), 0) : MAP_FAILED;
    return page != MAP_FAILED ? page : nullptr;
}

bool SharedPage::isAbandoned(const fs::path& path)
{
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    return file ? ::flock(file.number(), LOCK_SH | LOCK_NB) == 0 : errno == ENOENT;
}

} // namespace cldeck
