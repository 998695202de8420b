// A file that several processes extend at once, each through mapped parts of its own.
#pragma once

#include "core/base/files.h"

namespace cldeck {

/// Errors are errno values. An application may close any descriptor, so ours is checked before each use.
class GrowingFile {
public:
    explicit GrowingFile(std::string path) : m_path(std::move(path)) {}
    GrowingFile(const GrowingFile&) = delete;
    GrowingFile& operator=(const GrowingFile&) = delete;
    ~GrowingFile();

    /// Opens the file, and maps its start. With `locks`, MappedFile::isLocked() is true until that is unmapped and this
    /// is gone, in forked children too.
    tl::expected<void*, int> open(std::uint64_t size, bool locks);
    /// Reserves room on the disk, and maps it. `offset` must be a multiple of granularity().
    [[nodiscard]] tl::expected<void*, int> claim(std::uint64_t offset, std::uint64_t size) const;

    static std::uint64_t granularity();
    static void unmap(void* start, std::uint64_t size);

private:
    std::string m_path;
    std::intptr_t m_file = -1; // Kept open, to survive a change of user or a shortage of descriptors.
    std::pair<std::uint64_t, std::uint64_t> m_identity;
};

} // namespace cldeck
