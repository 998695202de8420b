// Only the sanitizer speaks through a socket, and it needs libclang, which the Windows build does not load.
#include "core/base/local_socket.h"

namespace cldeck {
namespace {

tl::unexpected<Error> noSockets()
{
    return fail(Fault::Driver, systemError(ENOSYS));
}

} // namespace

Result<Descriptor> listenAt(const fs::path& /*socket*/)
{
    return noSockets();
}

Result<Descriptor> acceptClient(const Descriptor& /*listener*/)
{
    return noSockets();
}

Result<Descriptor> connectTo(const fs::path& /*socket*/)
{
    return noSockets();
}

bool sendAll(const Descriptor& socket, std::string_view bytes)
{
    return socket.writeAll(bytes);
}

} // namespace cldeck
