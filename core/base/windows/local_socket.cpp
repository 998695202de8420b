#include "core/base/local_socket.h"

#include "core/base/digest.h"
#include "core/base/windows/win32.h"

namespace cldeck {
namespace {

using namespace win32;

std::wstring pipeNameOf(const fs::path& socket)
{
    return widened(R"(\\.\pipe\cldeck-)" + digestOf(socket.native()));
}

/// Each client takes one instance of the pipe. Only its owner may write to it, and nobody from another machine.
Result<Descriptor> newInstance(const fs::path& socket, DWORD flags)
{
    constexpr DWORD room = 65536;
    Descriptor pipe =
        owning(::CreateNamedPipeW(pipeNameOf(socket).c_str(), PIPE_ACCESS_DUPLEX | flags, PIPE_REJECT_REMOTE_CLIENTS,
                                  PIPE_UNLIMITED_INSTANCES, room, room, 0, nullptr));
    if (!pipe)
        return fail(Fault::Driver, joined(Message::verbatim(socket), ": ", systemError(errno)));
    return pipe;
}

} // namespace

Result<Listener> Listener::at(const fs::path& socket)
{
    CLDECK_TRY(Descriptor waiting, newInstance(socket, FILE_FLAG_FIRST_PIPE_INSTANCE));
    return Listener(socket, std::move(waiting));
}

Result<Descriptor> Listener::accept()
{
    // The client may have come, or even gone, before the call.
    if (::ConnectNamedPipe(handleOf(m_waiting), nullptr) == 0 && ::GetLastError() != ERROR_PIPE_CONNECTED &&
        ::GetLastError() != ERROR_NO_DATA)
        return fail(Fault::Driver, systemError(lastError()));
    CLDECK_TRY(Descriptor next, newInstance(m_path, 0));
    return std::exchange(m_waiting, std::move(next));
}

Result<Descriptor> connectTo(const fs::path& socket)
{
    for (const std::wstring name = pipeNameOf(socket);; ::WaitNamedPipeW(name.c_str(), 1000)) {
        HANDLE pipe = ::CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
        if (pipe != INVALID_HANDLE_VALUE)
            return owning(pipe);
        if (::GetLastError() != ERROR_PIPE_BUSY)
            return fail(Fault::Driver, joined(Message::verbatim(socket), ": ", systemError(lastError())));
    }
}

bool sendAll(const Descriptor& socket, std::string_view bytes)
{
    return socket.writeAll(bytes);
}

} // namespace cldeck
