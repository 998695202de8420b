// A file that is read in place, and that another process may be appending to.
#pragma once

#include "core/base/descriptor.h"
#include "core/base/files.h"

namespace cldeck {

class MappedFile {
public:
    static Result<MappedFile> open(const fs::path& path);
    MappedFile(MappedFile&& other) noexcept : m_file(std::move(other.m_file)), m_bytes(std::exchange(other.m_bytes, {}))
    {
    }
    MappedFile& operator=(MappedFile&&) = delete;
    ~MappedFile();

    /// Valid until the next refresh().
    [[nodiscard]] std::string_view bytes() const { return m_bytes; }
    /// Maps the file again if its size has changed.
    void refresh();
    /// Takes these pages out of the process's memory. They can still be read.
    void release(std::uint64_t offset, std::uint64_t size) const;
    /// Whether any process holds a lock on the file.
    [[nodiscard]] bool isLocked() const;

private:
    explicit MappedFile(Descriptor file) : m_file(std::move(file)) {}

    Descriptor m_file;
    std::string_view m_bytes;
};

} // namespace cldeck
