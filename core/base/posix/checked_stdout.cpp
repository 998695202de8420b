#include "core/base/checked_stdout.h"

#include <cerrno>
#include <iostream>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace cldeck {

CheckedStdout::CheckedStdout() : m_before(std::cout.rdbuf(this))
{
    // A closed stream's descriptor would be reused by the next file opened, which would then receive our output.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0)
            (void)::open("/dev/null", O_RDONLY | O_CLOEXEC);
    }
}

std::streamsize CheckedStdout::xsputn(const char* text, std::streamsize size)
{
    std::streamsize done = 0;
    while (done < size && m_error == 0) {
        pollfd room{STDOUT_FILENO, POLLOUT, 0};
        if (const ssize_t count = ::write(STDOUT_FILENO, text + done, static_cast<std::size_t>(size - done));
            count >= 0)
            done += count;
        else if (errno == EAGAIN)
            ::poll(&room, 1, -1);
        else if (errno != EINTR)
            m_error = errno;
    }
    return done;
}

} // namespace cldeck
