#include "core/base/descriptor.h"

#include <array>
#include <cerrno>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace cldeck {

void Descriptor::close()
{
    if (m_number >= 0)
        ::close(std::exchange(m_number, -1));
}

std::uint64_t Descriptor::size() const
{
    struct stat status = {};
    return ::fstat(m_number, &status) == 0 ? static_cast<std::uint64_t>(status.st_size) : 0;
}

bool Descriptor::writeAll(std::string_view bytes) const
{
    while (!bytes.empty()) {
        const ssize_t count = ::write(m_number, bytes.data(), bytes.size());
        if (count >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(count));
        else if (errno != EINTR)
            return false;
    }
    return true;
}

bool Descriptor::readExactly(char* into, std::size_t size) const
{
    for (std::size_t done = 0; done < size;) {
        const ssize_t count = ::read(m_number, into + done, size - done);
        if (count > 0)
            done += static_cast<std::size_t>(count);
        else if (count == 0 || errno != EINTR)
            return false;
    }
    return true;
}

bool Descriptor::waitUntilReadable(std::chrono::milliseconds time) const
{
    pollfd watched{m_number, POLLIN, 0};
    return ::poll(&watched, 1, static_cast<int>(time.count())) > 0;
}

void Descriptor::makeNonBlocking() const
{
    ::fcntl(m_number, F_SETFL, ::fcntl(m_number, F_GETFL) | O_NONBLOCK);
}

bool Descriptor::readAvailable(std::string& into, std::size_t limit) const
{
    std::array<char, 65536> block;
    for (std::size_t done = 0; done < limit;) {
        const ssize_t count = ::read(m_number, block.data(), block.size());
        if (count > 0) {
            into.append(block.data(), static_cast<std::size_t>(count));
            done += static_cast<std::size_t>(count);
        } else if (count == 0 || errno != EINTR) {
            return count < 0 && errno == EAGAIN;
        }
    }
    return true;
}

Result<Pipe> Pipe::create()
{
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
        return fail(Fault::Driver, Message::tr("Cannot create a pipe: %1.").with(systemError(errno)));
    // In a program that has closed a standard stream, a child's dup2() would otherwise close an end or overwrite it.
    const auto raised = [](int end) {
        Descriptor low(end);
        return end > STDERR_FILENO ? std::move(low) : Descriptor(::fcntl(end, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
    };
    return Pipe{raised(ends[0]), raised(ends[1])};
}

} // namespace cldeck
