// Reads the records of all threads in the order of time, from a trace that may be growing, cut off or damaged.
#pragma once

#include "core/base/mapped_file.h"
#include "core/trace/format/format.h"
#include "core/trace/format/wire.h"

#include <deque>
#include <map>

namespace cldeck::trace {

struct Record {
    std::uint64_t offset = 0;
    std::uint64_t code = 0;
    std::uint64_t ticks = 0;
    Fields fields;

    [[nodiscard]] bool is(Code kind) const { return code == bitsOf(kind); }
};

/// The thread that wrote a sequence of records.
struct Author {
    std::uint32_t process = 0;
    std::uint32_t systemThread = 0;
    bool lostRecords = false; // Whether records are missing just before the current one.
};

class RecordReader {
public:
    static Result<RecordReader> open(const fs::path& path);

    /// Looks for what has been written since. Fields that were read before become invalid.
    void refresh();
    /// Returns null if there are no more records for now.
    const Record* next();
    /// Identifies the author of the last record. The index is small, and stays the same for each author.
    [[nodiscard]] std::size_t authorIndex() const { return m_current; }
    [[nodiscard]] const Author& author() const { return m_cursors[m_current].author; }

    /// Any offset is safe. The result's ticks are relative to the preceding record.
    [[nodiscard]] std::optional<Record> at(std::uint64_t offset) const;

    /// Takes the file's pages out of the process's memory. They can still be read.
    void releasePages() const { release(0, m_file.bytes().size()); }
    void release(std::uint64_t offset, std::uint64_t size) const { m_file.release(offset, size); }

    /// The header as of the last refresh.
    [[nodiscard]] const FileHeader& header() const { return m_header; }
    [[nodiscard]] bool isLive() const { return m_live; }
    /// The first byte that was found to be missing or wrong.
    [[nodiscard]] std::optional<std::uint64_t> damage() const { return m_damage; }
    /// Returns the checksums that chunks do not have yet, by the file offset where each belongs.
    [[nodiscard]] std::map<std::uint64_t, std::uint64_t> missingChecksums() const;

private:
    struct Cursor {
        Author author;
        std::deque<std::uint64_t> chunks = {};
        std::uint64_t at = 0; // 0 before the first chunk is begun.
        std::uint64_t limit = 0;
        Record record = {};
    };

    explicit RecordReader(MappedFile file) : m_file(std::move(file)) {}

    [[nodiscard]] const ChunkHeader& chunkAt(std::uint64_t offset) const;
    [[nodiscard]] std::string_view recordsOf(std::uint64_t chunk) const;
    /// Returns where the record ends, or 0 if there is no whole record before the limit.
    std::uint64_t read(std::uint64_t offset, std::uint64_t limit, Record& record) const;
    /// Returns the chunk's size, or 0 if no chunk starts at `offset`.
    std::uint64_t adoptChunk(std::uint64_t offset);
    [[nodiscard]] std::uint64_t extentOfChunk(std::uint64_t offset) const;
    bool findRecords(Cursor& cursor);
    bool peek(Cursor& cursor);
    void noteDamage(std::uint64_t offset);

    MappedFile m_file;
    FileHeader m_header;
    bool m_live = false;
    std::uint64_t m_horizon = 0;
    std::optional<std::uint64_t> m_damage;
    std::uint64_t m_scanned = chunkAlignment;
    std::uint64_t m_firstChunk = UINT64_MAX;
    std::vector<std::uint64_t> m_gaps; // Offsets that a writer has reserved but not yet written, and may never write.
    std::map<std::uint32_t, std::size_t> m_byThread;
    std::vector<Cursor> m_cursors;
    std::vector<std::pair<std::uint64_t, std::size_t>> m_heap; // Each cursor that has a record, by its time.
    std::size_t m_current = 0;
    std::uint64_t m_currentEnd = 0; // The end of the record that next() last returned; 0 if none.
};

} // namespace cldeck::trace
