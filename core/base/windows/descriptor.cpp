// A Descriptor is the C runtime's number for a handle. All else goes to the handle itself.
#include "core/base/windows/win32.h"

#include <algorithm>

#include <io.h>

namespace cldeck {
namespace {

DWORD pieceOf(std::size_t size)
{
    return static_cast<DWORD>(std::min<std::size_t>(size, 1U << 30U));
}

} // namespace

using win32::handleOf;

void Descriptor::close()
{
    if (m_number >= 0)
        ::_close(std::exchange(m_number, -1));
}

std::uint64_t Descriptor::size() const
{
    LARGE_INTEGER size = {};
    return ::GetFileSizeEx(handleOf(*this), &size) != 0 ? static_cast<std::uint64_t>(size.QuadPart) : 0;
}

bool Descriptor::writeAll(std::string_view bytes) const
{
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        if (::WriteFile(handleOf(*this), bytes.data(), pieceOf(bytes.size()), &count, nullptr) == 0) {
            win32::lastError();
            return false;
        }
    }
    return true;
}

bool Descriptor::readExactly(char* into, std::size_t size) const
{
    for (std::size_t done = 0; done < size;) {
        DWORD count = 0;
        if (::ReadFile(handleOf(*this), into + done, pieceOf(size - done), &count, nullptr) == 0)
            win32::lastError();
        if (count == 0)
            return false;
        done += count;
    }
    return true;
}

/// One cannot wait for a pipe that was not opened for it.
bool Descriptor::waitUntilReadable(std::chrono::milliseconds time) const
{
    for (const auto deadline = std::chrono::steady_clock::now() + time;; ::Sleep(5)) {
        if (DWORD count = 0; ::PeekNamedPipe(handleOf(*this), nullptr, 0, nullptr, &count, nullptr) == 0 || count > 0)
            return true;
        if (std::chrono::steady_clock::now() >= deadline)
            return false;
    }
}

bool Descriptor::readAvailable(std::string& into, std::size_t limit) const
{
    DWORD count = 0;
    for (std::size_t done = 0; done < limit; done += count) {
        if (::PeekNamedPipe(handleOf(*this), nullptr, 0, nullptr, &count, nullptr) == 0)
            return false;
        into.resize(into.size() + count);
        if (count == 0 || !readExactly(&into[into.size() - count], count))
            break;
    }
    return true;
}

Result<Pipe> Pipe::create()
{
    HANDLE reader = nullptr;
    HANDLE writer = nullptr;
    if (::CreatePipe(&reader, &writer, nullptr, 1U << 20U) == 0)
        return fail(Fault::Driver, Message::tr("Cannot create a pipe: %1.").with(systemError(win32::lastError())));
    return Pipe{win32::owning(reader), win32::owning(writer)};
}

} // namespace cldeck
