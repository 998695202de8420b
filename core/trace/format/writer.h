// Appends to a trace, from any number of threads and processes at once. Each write is in the file immediately.
#pragma once

#include "core/base/growing_file.h"
#include "core/base/guest.h"
#include "core/trace/format/clock.h"
#include "core/trace/format/wire.h"

namespace cldeck::trace {

/// A trace's header, mapped.
class Destination {
public:
    /// With `recording`, readers see the trace as live until this object is gone, in forked children too.
    Destination(std::string path, bool recording);
    Destination(const Destination&) = delete;
    Destination& operator=(const Destination&) = delete;
    ~Destination();

    /// An errno value if opening the file or claiming a chunk has failed; else 0.
    [[nodiscard]] int error() const { return m_error; }
    /// Returns null if the file could not be opened.
    [[nodiscard]] FileHeader* header() const { return m_header; }

    /// Reserves at least `size` bytes on disk, and maps them. Null on failure, which stops all processes' recording.
    ChunkHeader* claim(std::uint64_t size);

private:
    GrowingFile m_file;
    bool m_recording;
    FileHeader* m_header = nullptr;
    std::atomic<int> m_error = 0;
};

/// One thread's records. It has no destructor, so that it can be thread-local and still serve exit handlers.
class Stream {
public:
    /// Without a destination, whatever is written is dropped.
    /// `systemThread` is that of the calling thread, unless it is given.
    void open(Destination* destination, std::uint32_t process, std::uint32_t systemThread = 0);
    /// Opens a stream that holds only Block records.
    void openForBlocks(Destination* destination)
    {
        open(destination, 0);
        m_thread = blockThread;
    }
    [[nodiscard]] bool isOpen() const { return m_open; }
    /// Gives up the current chunk. Writing may go on, in a new one.
    void seal();

    [[nodiscard]] std::uint64_t lastTicks() const { return m_ticks; }
    /// The current time in ticks, never earlier than the last record's.
    [[nodiscard]] std::uint64_t now() const { return std::max(readClock(m_clock), m_ticks); }

    /// Returns where the record is in the file, or 0 if it was dropped.
    template <typename... Fields>
    [[gnu::always_inline]] std::uint64_t writeAt(std::uint64_t ticks, std::uint64_t code, const Fields&... fields)
    {
        const std::size_t bound = (boundOf(fields) + ... + (2 * longestNumber));
        const std::size_t prefix = bound < longRecord ? 1 : 5;
        if (prefix + bound > static_cast<std::size_t>(m_end - m_at) && !renew(prefix + bound)) [[unlikely]]
            return 0;
        char* const start = m_at;
        char* at = put(put(start + prefix, code), ticks - m_ticks);
        ((at = put(at, fields)), ...);
        const auto length = static_cast<std::uint32_t>(static_cast<std::size_t>(at - start) - prefix);
        *start = static_cast<char>(prefix == 1 ? length : longRecord);
        if (prefix > 1)
            std::memcpy(start + 1, &length, sizeof length);
        m_at = at;
        m_ticks = ticks;
        shared(m_chunk->used).store(static_cast<std::uint64_t>(at - records()), std::memory_order_release);
        return m_chunk->offset + sizeof(ChunkHeader) + static_cast<std::uint64_t>(start - records());
    }

    template <typename... Fields>
    std::uint64_t write(Code code, const Fields&... fields)
    {
        return writeAt(now(), bitsOf(code), fields...);
    }

private:
    [[nodiscard]] char* records() const { return reinterpret_cast<char*>(m_chunk + 1); }
    bool renew(std::size_t room);

    char* m_at = nullptr;
    char* m_end = nullptr;
    ChunkHeader* m_chunk = nullptr;
    std::uint64_t m_ticks = 0;
    Clock m_clock = Clock::Monotonic;
    bool m_open = false;
    Destination* m_destination = nullptr;
    std::uint32_t m_process = 0;
    std::uint32_t m_thread = 0;
    std::uint32_t m_systemThread = 0;
    std::uint64_t m_written = 0;
};

} // namespace cldeck::trace
