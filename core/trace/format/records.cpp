#include "core/trace/format/records.h"

#include "core/trace/format/clock.h"

namespace cldeck::trace {
namespace {

/// Numbers are read eight bytes at a time, so no record ends closer than this to the end of its chunk or file.
constexpr std::uint64_t slack = sizeof(std::uint64_t);

} // namespace

Result<RecordReader> RecordReader::open(const fs::path& path)
{
    CLDECK_TRY(auto file, MappedFile::open(path));
    const std::string_view bytes = file.bytes();
    if (!hasMagic(bytes))
        return badInput(Message::tr("%1 is not a trace.").with(path.string()));
    RecordReader reader(std::move(file));
    if (bytes.size() >= sizeof(FileHeader))
        std::memcpy(&reader.m_header, bytes.data(), sizeof(FileHeader));
    const FileHeader& header = reader.m_header;
    if (header.version > formatVersion)
        return badInput(Message::tr("%1 has the trace format %2, and this cldeck reads up to %3. Update cldeck.")
                            .with(path.string(), header.version, formatVersion));
    if (bytes.size() < sizeof(FileHeader) || header.version == 0 ||
        !(header.nanosecondsPerTick > 1e-3 && header.nanosecondsPerTick < 1e3))
        return badInput(Message::tr("The header of the trace %1 is damaged.").with(path.string()));
    reader.refresh();
    return reader;
}

const ChunkHeader& RecordReader::chunkAt(std::uint64_t offset) const
{
    return *reinterpret_cast<const ChunkHeader*>(m_file.bytes().data() + offset);
}

void RecordReader::noteDamage(std::uint64_t offset)
{
    m_damage = std::min(m_damage.value_or(offset), offset);
}

/// No checksum covers a chunk's size, and a damaged one must not hide the chunks after it.
std::uint64_t RecordReader::extentOfChunk(std::uint64_t offset) const
{
    const ChunkHeader& chunk = chunkAt(offset);
    if (chunk.size > m_file.bytes().size() - offset)
        return chunkAlignment;
    const std::uint64_t usedPages = (m_live ? chunk.size : std::min(chunk.used, chunk.size)) / chunkAlignment;
    for (std::uint64_t extent = (usedPages + 1) * chunkAlignment; extent < chunk.size; extent += chunkAlignment) {
        if (const ChunkHeader& next = chunkAt(offset + extent);
            next.magic == chunkMagic && next.offset == offset + extent)
            return extent;
    }
    return chunk.size;
}

std::uint64_t RecordReader::adoptChunk(std::uint64_t offset)
{
    const std::uint64_t room = m_file.bytes().size() - offset;
    const ChunkHeader& chunk = chunkAt(offset);
    const std::uint32_t magic = shared(chunk.magic).load(std::memory_order_acquire);
    if (magic != chunkMagic || chunk.offset != offset || chunk.size == 0 || chunk.size % chunkAlignment != 0) {
        // A writer that was killed while it reserved a chunk leaves zeros. So does a page of more than 4 KiB, before
        // the first.
        const bool tidy = (m_header.state & applicationEnded) != 0 && m_header.signal == 0 && m_header.stopCause == 0;
        if (!m_live && (magic != 0 || chunk.used != 0 || (tidy && offset > m_firstChunk && offset < m_header.end)))
            noteDamage(offset);
        return 0;
    }
    if (m_live && chunk.size > room)
        return 0;
    if (chunk.thread == blockThread)
        return extentOfChunk(offset);
    m_firstChunk = std::min(m_firstChunk, offset);
    const auto [place, isNew] = m_byThread.try_emplace(chunk.thread, m_cursors.size());
    if (isNew)
        m_cursors.push_back({{chunk.process, chunk.systemThread}});
    m_cursors[place->second].chunks.push_back(offset);
    return extentOfChunk(offset);
}

void RecordReader::refresh()
{
    if (m_currentEnd != 0)
        m_cursors[m_current].at = std::exchange(m_currentEnd, 0);
    m_heap.clear();
    // Check the lock first: once it is gone, all that was written is visible.
    m_live = m_file.isLocked();
    // Threads are read one after the other. Up to this time, none can lack a record that another's depends on.
    m_horizon = m_live ? readClock(m_header.clock) : UINT64_MAX;
    const std::uint64_t before = m_file.bytes().size();
    m_file.refresh();
    const std::uint64_t size = m_file.bytes().size();
    if (size < before) {
        noteDamage(size);
        m_scanned = UINT64_MAX / 2;
        m_gaps.clear();
        for (Cursor& cursor : m_cursors)
            cursor.chunks.clear();
    }
    const double rate = m_header.nanosecondsPerTick; // Validated in open().
    if (size >= sizeof m_header)
        std::memcpy(&m_header, m_file.bytes().data(), sizeof m_header);
    m_header.nanosecondsPerTick = rate;
    if (!m_live && size < m_header.end && m_header.stopCause == 0 && (m_header.state & applicationEnded) != 0 &&
        m_header.signal == 0)
        noteDamage(size);

    std::uint64_t covered = 0;
    std::erase_if(m_gaps, [&](std::uint64_t offset) {
        covered = offset < covered ? covered : offset + adoptChunk(offset);
        return offset < covered;
    });
    while (m_scanned + sizeof(ChunkHeader) + slack <= size) {
        const std::uint64_t length = adoptChunk(m_scanned);
        if (length == 0 && m_live)
            m_gaps.push_back(m_scanned);
        m_scanned += std::max(length, chunkAlignment);
    }
    m_file.release(0, size);

    for (std::size_t index = 0; index < m_cursors.size(); ++index) {
        // A thread may have filled a gap before the chunk that was found first.
        std::ranges::sort(m_cursors[index].chunks);
        if (peek(m_cursors[index]))
            m_heap.emplace_back(m_cursors[index].record.ticks, index);
    }
    std::ranges::make_heap(m_heap, std::greater());
}

std::string_view RecordReader::recordsOf(std::uint64_t chunk) const
{
    const ChunkHeader& header = chunkAt(chunk);
    const std::uint64_t room = std::min(header.size, m_file.bytes().size() - chunk) - sizeof header - slack;
    return m_file.bytes().substr(chunk + sizeof header,
                                 std::min(shared(header.used).load(std::memory_order_acquire), room));
}

std::map<std::uint64_t, std::uint64_t> RecordReader::missingChecksums() const
{
    std::map<std::uint64_t, std::uint64_t> checksums;
    for (const Cursor& cursor : m_cursors) {
        if (!cursor.chunks.empty() && chunkAt(cursor.chunks.back()).checksum == 0)
            checksums[cursor.chunks.back() + offsetof(ChunkHeader, checksum)] =
                checksumOf(recordsOf(cursor.chunks.back()));
    }
    return checksums;
}

inline std::uint64_t RecordReader::read(std::uint64_t offset, std::uint64_t limit, Record& record) const
{
    const char* bytes = m_file.bytes().data();
    std::uint32_t length = static_cast<std::uint8_t>(bytes[offset]);
    std::uint64_t start = offset + 1;
    if (length == longRecord) [[unlikely]] {
        std::memcpy(&length, bytes + start, sizeof length);
        start += sizeof length;
    }
    if (start + length > limit)
        return 0;
    record.offset = offset;
    record.fields = Fields({bytes + start, length});
    record.code = record.fields.number();
    record.ticks = record.fields.number();
    return record.fields.isBroken() ? 0 : start + length;
}

std::optional<Record> RecordReader::at(std::uint64_t offset) const
{
    const std::uint64_t limit = std::max<std::uint64_t>(m_file.bytes().size(), slack) - slack;
    Record record;
    return offset != 0 && offset < limit && read(offset, limit, record) != 0 ? std::optional(record) : std::nullopt;
}

/// Moves the cursor's limit on, and the cursor into the next chunk if need be. False if there is nothing more.
bool RecordReader::findRecords(Cursor& cursor)
{
    while (!cursor.chunks.empty()) {
        const std::uint64_t chunk = cursor.chunks.front();
        const ChunkHeader& header = chunkAt(chunk);
        const std::uint64_t checksum = shared(header.checksum).load(std::memory_order_acquire);
        const std::string_view records = recordsOf(chunk);
        cursor.limit = chunk + sizeof header + records.size();
        if (cursor.at == 0) {
            // What is left of a chunk that was cut off cannot be checked, and is taken on trust.
            const bool cut = !m_live && records.size() < header.used && header.size > m_file.bytes().size() - chunk;
            const bool wrong = !cut && checksum != 0 && checksum != checksumOf(records);
            if (cut || wrong)
                noteDamage(wrong ? chunk : m_file.bytes().size());
            cursor.author.lostRecords =
                cursor.author.lostRecords || wrong || (cursor.record.ticks != 0 && header.ticks != cursor.record.ticks);
            if (cursor.author.lostRecords && !m_damage)
                noteDamage(chunk);
            cursor.at = wrong ? UINT64_MAX : chunk + sizeof header;
            cursor.record.ticks = header.ticks;
        }
        if (cursor.at < cursor.limit)
            return true;
        if (cursor.chunks.size() == 1)
            break;
        m_file.release(chunk, header.size);
        cursor.chunks.pop_front();
        cursor.at = 0;
    }
    cursor.limit = 0;
    return false;
}

inline bool RecordReader::peek(Cursor& cursor)
{
    while ((cursor.at != 0 && cursor.at < cursor.limit && !cursor.chunks.empty()) || findRecords(cursor)) {
        // After a refresh the same record is read again, and its time is known by then.
        const bool again = cursor.record.offset == cursor.at;
        const std::uint64_t previous = cursor.record.ticks;
        if (read(cursor.at, cursor.limit, cursor.record) != 0) [[likely]] {
            cursor.record.ticks = previous + (again ? 0 : cursor.record.ticks);
            return cursor.record.ticks <= m_horizon;
        }
        noteDamage(cursor.at);
        cursor.record.ticks = previous;
        cursor.author.lostRecords = true;
        cursor.at = UINT64_MAX;
    }
    return false;
}

const Record* RecordReader::next()
{
    bool stays = false;
    if (m_currentEnd != 0) {
        Cursor& cursor = m_cursors[m_current];
        cursor.at = std::exchange(m_currentEnd, 0);
        cursor.author.lostRecords = false;
        if (peek(cursor)) {
            stays = m_heap.empty() || cursor.record.ticks <= m_heap.front().first;
            if (!stays) {
                m_heap.emplace_back(cursor.record.ticks, m_current);
                std::ranges::push_heap(m_heap, std::greater());
            }
        }
    }
    if (!stays) {
        if (m_heap.empty())
            return nullptr;
        std::ranges::pop_heap(m_heap, std::greater());
        m_current = m_heap.back().second;
        m_heap.pop_back();
    }
    const Record& record = m_cursors[m_current].record;
    const std::string_view rest = record.fields.rest();
    m_currentEnd = static_cast<std::uint64_t>(rest.data() - m_file.bytes().data()) + rest.size();
    return &record;
}

} // namespace cldeck::trace
