#include "core/trace/format/writer.h"

#include "core/base/descriptor.h"

#include <cerrno>

#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace cldeck::trace {
namespace {

constexpr std::uint64_t usualChunk = 512 * std::uint64_t{1024};
constexpr std::uint64_t largestRecord = std::uint64_t{1} << 31U;

void* mapForWriting(int file, std::uint64_t offset, std::uint64_t size)
{
    void* bytes = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, static_cast<off_t>(offset));
    return bytes != MAP_FAILED ? bytes : nullptr;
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

} // namespace

NoCancellation::NoCancellation() : m_errno(errno)
{
    ::pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &m_state);
}

NoCancellation::~NoCancellation()
{
    ::pthread_setcancelstate(m_state, nullptr);
    errno = m_errno;
}

Destination::Destination(std::string path, bool recording) : m_path(std::move(path)), m_recording(recording)
{
    const NoCancellation undisturbed;
    const Descriptor file(::open(m_path.c_str(), O_RDWR | O_CLOEXEC));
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
        m_identity = {status.st_dev, status.st_ino};
        m_header = static_cast<FileHeader*>(mapForWriting(file.number(), 0, sizeof header));
        m_error = m_header != nullptr ? 0 : errno;
        constexpr int outOfTheWay = 900;
        m_file = ::fcntl(file.number(), F_DUPFD_CLOEXEC, outOfTheWay);
    }
}

Destination::~Destination()
{
    if (m_header != nullptr)
        ::munmap(m_header, sizeof *m_header);
    if (isOurs(m_file))
        ::close(m_file);
}

bool Destination::isOurs(int file) const
{
    struct stat status = {};
    return ::fstat(file, &status) == 0 && m_identity == decltype(m_identity)(status.st_dev, status.st_ino);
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

    const NoCancellation undisturbed;
    const bool kept = isOurs(m_file);
    const Descriptor reopened(kept ? -1 : ::open(m_path.c_str(), O_RDWR | O_CLOEXEC));
    const int file = kept ? m_file : reopened.number();
    int error = file < 0 ? errno : ESTALE;
    if (kept || isOurs(file))
        error = reserve(file, offset, size);
    void* bytes = error == 0 ? mapForWriting(file, offset, size) : nullptr;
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

void Stream::open(Destination* destination, std::uint32_t process, std::uint32_t systemThread)
{
    *this = {};
    m_systemThread = systemThread;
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
    // Chunks start small and grow with the thread's output, so that a quiet thread wastes little space.
    const std::uint64_t size =
        std::max(sizeof(ChunkHeader) + room + sizeof(std::uint64_t), std::min(m_written / 8, usualChunk));
    m_chunk = room < largestRecord ? m_destination->claim(size) : nullptr;
    if (m_chunk == nullptr)
        return false;
    m_chunk->thread = m_thread;
    m_chunk->process = m_process;
    m_chunk->systemThread = m_systemThread != 0 ? m_systemThread : static_cast<std::uint32_t>(::syscall(SYS_gettid));
    m_chunk->ticks = m_ticks;
    shared(m_chunk->magic).store(chunkMagic, std::memory_order_release);
    m_at = records();
    m_end = reinterpret_cast<char*>(m_chunk) + m_chunk->size - sizeof(std::uint64_t);
    return true;
}

} // namespace cldeck::trace
