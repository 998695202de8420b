#include "core/base/local_socket.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>

namespace cldeck {
namespace {

/// An address has room for about 100 bytes, so the socket's folder is reached through a descriptor.
Result<Descriptor> openSocket(const fs::path& path, bool listens)
{
    const Descriptor folder(::open(path.parent_path().c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
    Descriptor socket(folder ? ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0) : -1);
    sockaddr_un address{AF_UNIX, {}};
    (fs::path("/proc/self/fd") / std::to_string(folder.number()) / path.filename())
        .native()
        .copy(address.sun_path, sizeof address.sun_path - 1);
    const auto* generic = reinterpret_cast<const sockaddr*>(&address);
    if (!socket ||
        (listens ? ::bind(socket.number(), generic, sizeof address) != 0 || ::listen(socket.number(), SOMAXCONN) != 0
                 : ::connect(socket.number(), generic, sizeof address) != 0))
        return fail(Fault::Driver, joined(Message::verbatim(path), ": ", systemError(errno)));
    return socket;
}

} // namespace

Result<Listener> Listener::at(const fs::path& socket)
{
    CLDECK_TRY(Descriptor waiting, openSocket(socket, true));
    return Listener(socket, std::move(waiting));
}

Result<Descriptor> Listener::accept()
{
    for (;;) {
        if (Descriptor client(::accept4(m_waiting.number(), nullptr, nullptr, SOCK_CLOEXEC)); client)
            return client;
        if (errno != EINTR && errno != ECONNABORTED)
            return fail(Fault::Driver, systemError(errno));
    }
}

Result<Descriptor> connectTo(const fs::path& socket)
{
    return openSocket(socket, false);
}

bool sendAll(const Descriptor& socket, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = ::send(socket.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
    return true;
}

} // namespace cldeck
