// Bytes in memory, for the libraries that read a file through callbacks.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string_view>

namespace cldeck {

struct MemoryFile {
    std::string_view bytes;
    std::uint64_t position = 0;

    static MemoryFile& of(void* handle) { return *static_cast<MemoryFile*>(handle); }

    std::size_t read(void* into, std::size_t size)
    {
        const std::size_t count =
            bytes.copy(static_cast<char*>(into), size, std::min<std::uint64_t>(position, bytes.size()));
        position += count;
        return count;
    }

    /// `origin` is as fseek() takes it.
    std::uint64_t seek(std::uint64_t offset, int origin)
    {
        return position = offset + (origin == SEEK_SET ? 0 : origin == SEEK_CUR ? position : bytes.size());
    }
};

} // namespace cldeck
