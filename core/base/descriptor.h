// An owned file descriptor, pipes, and the few blocking calls made on them.
#pragma once

#include "core/base/result.h"

#include <chrono>
#include <string_view>
#include <utility>

namespace cldeck {

class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : m_number(number) {}
    Descriptor(Descriptor&& other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept;
    ~Descriptor() { close(); }

    explicit operator bool() const { return m_number >= 0; }
    [[nodiscard]] int number() const { return m_number; }
    void close();
    /// A file's size; 0 at an error.
    [[nodiscard]] std::uint64_t size() const;

    /// writeAll() and readExactly() return false on an error, with errno set; readExactly() also at end of stream.
    [[nodiscard]] bool writeAll(std::string_view bytes) const;
    [[nodiscard]] bool readExactly(char* into, std::size_t size) const;

    /// Also returns true at the end of the stream.
    [[nodiscard]] bool waitUntilReadable(std::chrono::milliseconds time) const;

    /// Only for the POSIX back end. On Windows, readAvailable() takes any pipe.
    void makeNonBlocking() const;
    /// Appends what a non-blocking descriptor holds now, up to about `limit` bytes. False at the end of the stream.
    bool readAvailable(std::string& into, std::size_t limit) const;

private:
    int m_number = -1;
};

struct Pipe {
    Descriptor reader;
    Descriptor writer;

    static Result<Pipe> create();
};

/// The cause behind an errno value; the common ones can be translated.
Message systemError(int code);

} // namespace cldeck
