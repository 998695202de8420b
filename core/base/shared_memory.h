// Memory that a helper on this machine can open as a file, so that large contents need not cross its pipe.
#pragma once

#include "core/base/files.h"

#include <memory>
#include <span>

namespace cldeck {

/// It has no name in any folder, so it is gone when the last process that uses it has ended.
class SharedMemory {
public:
    /// `size` must not be 0.
    static Result<std::shared_ptr<SharedMemory>> create(std::size_t size);
    SharedMemory(const SharedMemory&) = delete;
    SharedMemory& operator=(const SharedMemory&) = delete;
    ~SharedMemory();

    [[nodiscard]] std::span<char> bytes() { return m_bytes; }
    [[nodiscard]] std::string_view view() const { return {m_bytes.data(), m_bytes.size()}; }
    /// Valid for as long as this lives.
    [[nodiscard]] std::string path() const;

private:
    SharedMemory(Descriptor file, std::span<char> bytes) : m_file(std::move(file)), m_bytes(bytes) {}

    Descriptor m_file;
    std::span<char> m_bytes;
};

} // namespace cldeck
