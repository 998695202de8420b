#include "core/base/guest.h"

#include "core/base/windows/win32.h"

#include <bit>

#include <shellapi.h>

namespace cldeck {

using namespace win32;

std::uint32_t processId()
{
    return ::GetCurrentProcessId();
}

std::uint32_t threadId()
{
    return ::GetCurrentThreadId();
}

bool processExists(std::uint32_t id)
{
    const Handle process = closing(::OpenProcess(SYNCHRONIZE, FALSE, id));
    return process ? ::WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT
                   : ::GetLastError() != ERROR_INVALID_PARAMETER;
}

std::string commandLineWords()
{
    int count = 0;
    wchar_t** const given = ::CommandLineToArgvW(::GetCommandLineW(), &count);
    std::string words;
    for (int index = 0; index < count; ++index)
        words.append(narrowed(given[index])).push_back(0);
    ::LocalFree(static_cast<void*>(given));
    return words;
}

/// Windows allows that anyway.
void allowAnyTracer(bool /*allowed*/) {}

bool readOwnMemory(std::span<const MemoryPiece> ranges, std::span<char> into)
{
    for (const auto& [start, size] : ranges) {
        if (::ReadProcessMemory(::GetCurrentProcess(), std::bit_cast<void*>(start), into.data(), size, nullptr) == 0)
            return false;
        into = into.subspan(size);
    }
    return true;
}

LoadedModule moduleAt(std::uintptr_t address)
{
    HMODULE module = nullptr;
    if (::GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                             std::bit_cast<const wchar_t*>(address), &module) == 0)
        return {};
    return {module, reinterpret_cast<std::uintptr_t>(module), fileOf(module)};
}

/// Threads cannot be cancelled here, but there is a second errno.
NoCancellation::NoCancellation() : m_errno(errno), m_state(static_cast<int>(::GetLastError())) {}

NoCancellation::~NoCancellation()
{
    errno = m_errno;
    ::SetLastError(static_cast<DWORD>(m_state));
}

/// A handler of Ctrl+C gets a thread of its own.
std::shared_ptr<void> blockSignals()
{
    return nullptr;
}

} // namespace cldeck
