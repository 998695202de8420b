#include "core/trace/format/writer.h"

#include <cerrno>

namespace cldeck::trace {
namespace {

constexpr std::uint64_t usualChunk = 512 * std::uint64_t{1024};
constexpr std::uint64_t largestRecord = std::uint64_t{1} << 31U;

} // namespace

Destination::Destination(std::string path, bool recording) : m_file(std::move(path)), m_recording(recording)
{
    const auto start = m_file.open(sizeof(FileHeader), recording);
    auto* header = static_cast<FileHeader*>(start.value_or(nullptr));
    if (header != nullptr && header->magic == fileMagic && header->version == formatVersion) {
        m_header = header;
        return;
    }
    m_error = start ? EINVAL : start.error();
    if (header != nullptr)
        GrowingFile::unmap(header, sizeof *header);
}

Destination::~Destination()
{
    if (m_header != nullptr)
        GrowingFile::unmap(m_header, sizeof *m_header);
}

ChunkHeader* Destination::claim(std::uint64_t size)
{
    if (m_header == nullptr || (m_recording && shared(m_header->stopCause) != 0))
        return nullptr;
    const auto page = std::max(chunkAlignment, GrowingFile::granularity());
    const auto roundUp = [page](std::uint64_t number) { return (number + page - 1) / page * page; };
    size = roundUp(size);
    std::uint64_t end = shared(m_header->end);
    while (!shared(m_header->end).compare_exchange_weak(end, roundUp(end) + size)) {
    }
    const std::uint64_t offset = roundUp(end);

    const auto bytes = m_file.claim(offset, size);
    if (!bytes) {
        m_error = bytes.error();
        if (m_recording)
            shared(m_header->stopCause) = m_error;
        end = offset + size;
        shared(m_header->end).compare_exchange_strong(end, offset);
        return nullptr;
    }
    auto* chunk = static_cast<ChunkHeader*>(*bytes);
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
    GrowingFile::unmap(m_chunk, m_chunk->size);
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
    m_chunk->systemThread = m_systemThread != 0 ? m_systemThread : threadId();
    m_chunk->ticks = m_ticks;
    shared(m_chunk->magic).store(chunkMagic, std::memory_order_release);
    m_at = records();
    m_end = reinterpret_cast<char*>(m_chunk) + m_chunk->size - sizeof(std::uint64_t);
    return true;
}

} // namespace cldeck::trace
