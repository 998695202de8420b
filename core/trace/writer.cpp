#include "core/trace/writer.h"

#include <cerrno>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace cldeck::trace {
namespace {

constexpr std::uint64_t usualChunk = 512 * std::uint64_t{1024};
constexpr std::uint64_t largestRecord = std::uint64_t{1} << 31U;

/// Closes the file, and leaves errno as the application had it.
class BriefFile {
public:
    explicit BriefFile(const std::string& path) : m_number(::open(path.c_str(), O_RDWR | O_CLOEXEC)) {}
    BriefFile(const BriefFile&) = delete;
    BriefFile& operator=(const BriefFile&) = delete;
    ~BriefFile()
    {
        ::close(m_number);
        errno = m_errno;
    }

    [[nodiscard]] int number() const { return m_number; }
    [[nodiscard]] void* map(std::uint64_t offset, std::uint64_t size) const
    {
        void* bytes = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, m_number, static_cast<off_t>(offset));
        return bytes != MAP_FAILED ? bytes : nullptr;
    }

private:
    int m_errno = errno;
    int m_number;
};

/// Returns an errno value, or 0. Writing to a mapping for which the disk has no room would kill the process.
int reserve(const BriefFile& file, std::uint64_t inode, std::uint64_t offset, std::uint64_t size)
{
    struct stat status = {};
    if (file.number() < 0 || ::fstat(file.number(), &status) != 0)
        return errno;
    if (status.st_ino != inode)
        return ESTALE;
    // So would SIGXFSZ.
    if (rlimit limit{}; ::getrlimit(RLIMIT_FSIZE, &limit) == 0 && offset + size > limit.rlim_cur)
        return EFBIG;
    int error = EINTR;
    while (error == EINTR)
        error = ::posix_fallocate(file.number(), static_cast<off_t>(offset), static_cast<off_t>(size));
    return error;
}

} // namespace

Destination::Destination(std::string path, bool recording) : m_path(std::move(path)), m_recording(recording)
{
    const BriefFile file(m_path);
    struct stat status = {};
    FileHeader header;
    if (file.number() < 0 || ::fstat(file.number(), &status) != 0) {
        m_error = errno;
    } else if (::pread(file.number(), &header, sizeof header, 0) != sizeof header || header.magic != fileMagic ||
               header.version != formatVersion) {
        m_error = EINVAL;
    } else {
        // This kind of lock lasts as long as the mapping does.
        struct flock lock = {};
        lock.l_type = F_RDLCK;
        if (recording)
            ::fcntl(file.number(), F_OFD_SETLK, &lock);
        m_inode = status.st_ino;
        m_header = static_cast<FileHeader*>(file.map(0, sizeof header));
        m_error = m_header != nullptr ? 0 : errno;
    }
}

Destination::~Destination()
{
    if (m_header != nullptr)
        ::munmap(m_header, sizeof *m_header);
}

ChunkHeader* Destination::claim(std::uint64_t size)
{
    if (m_header == nullptr || (m_recording && shared(m_header->stopCause) != 0))
        return nullptr;
    const auto page = std::max(chunkAlignment, static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE)));
    const auto roundUp = [page](std::uint64_t number) { return (number + page - 1) / page * page; };
    size = roundUp(size);
    std::uint64_t end = shared(m_header->end);
    while (!shared(m_header->end).compare_exchange_weak(end, roundUp(end) + size)) {
    }
    const std::uint64_t offset = roundUp(end);

    const BriefFile file(m_path);
    const int error = reserve(file, m_inode, offset, size);
    void* bytes = error == 0 ? file.map(offset, size) : nullptr;
    if (bytes == nullptr) {
        m_error = error != 0 ? error : errno;
        if (m_recording)
            shared(m_header->stopCause) = m_error;
        end = offset + size;
        shared(m_header->end).compare_exchange_strong(end, offset);
        return nullptr;
    }
#ifdef MADV_POPULATE_WRITE
    ::madvise(bytes, size, MADV_POPULATE_WRITE); // Much cheaper than a fault for each page.
#endif
    auto* chunk = static_cast<ChunkHeader*>(bytes);
    *chunk = {.offset = offset, .size = size};
    return chunk;
}

void Stream::open(Destination* destination, std::uint32_t process)
{
    *this = {};
    m_open = true;
    if (destination == nullptr || destination->header() == nullptr)
        return;
    m_destination = destination;
    m_process = process;
    m_thread = ++shared(destination->header()->threads);
    m_clock = destination->header()->clock;
    m_ticks = destination->header()->startTicks;
}

void Stream::seal()
{
    if (m_chunk == nullptr)
        return;
    m_written += m_chunk->used;
    shared(m_chunk->checksum).store(checksumOf({records(), m_chunk->used}), std::memory_order_release);
    ::munmap(m_chunk, m_chunk->size);
    m_chunk = nullptr;
    m_at = m_end = nullptr;
}

bool Stream::renew(std::size_t room)
{
    seal();
    if (m_destination == nullptr)
        return false;
    // Chunks start small and grow with the thread's output, so that a thread that says little wastes little.
    const std::uint64_t size =
        std::max(sizeof(ChunkHeader) + room + sizeof(std::uint64_t), std::min(m_written / 8, usualChunk));
    m_chunk = room < largestRecord ? m_destination->claim(size) : nullptr;
    if (m_chunk == nullptr)
        return false;
    m_chunk->thread = m_thread;
    m_chunk->process = m_process;
    m_chunk->systemThread = static_cast<std::uint32_t>(::syscall(SYS_gettid));
    m_chunk->ticks = m_ticks;
    shared(m_chunk->magic).store(chunkMagic, std::memory_order_release);
    m_at = records();
    m_end = reinterpret_cast<char*>(m_chunk) + m_chunk->size - sizeof(std::uint64_t);
    return true;
}

} // namespace cldeck::trace
