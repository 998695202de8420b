// What the files of the Windows back end share: wide text, handles, and errors as errno values.
#pragma once

#include "core/base/descriptor.h"
#include "core/base/path.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

namespace cldeck::win32 {

std::wstring widened(std::string_view utf8);
std::string narrowed(std::wstring_view wide);
/// Absolute, with backslashes, and if it is long, with the prefix that lifts the limit of 260 characters.
std::wstring systemPath(const fs::path& path);
fs::path pathFrom(std::wstring_view wide);
fs::path fileOf(HMODULE module);

/// GetLastError() as an errno value. It sets errno too.
int lastError();

/// Takes over the handle, which may be null or invalid. Then the result is false, and errno is set.
Descriptor owning(HANDLE handle);
HANDLE handleOf(const Descriptor& descriptor);
/// Other processes may read, write, rename and remove the file meanwhile, as on Linux.
Descriptor openFile(const fs::path& path, DWORD access, DWORD disposition, DWORD flags = 0);

/// Windows' locks bar reading and writing too, so ours are on a byte beyond the end of any file.
bool lockFile(HANDLE file, DWORD flags);
/// Whether another handle has a lock from lockFile().
bool isLocked(HANDLE file);

/// Null at an error. The file grows to fit.
void* mapFile(HANDLE file, std::uint64_t offset, std::uint64_t size, bool writable);

using Handle = std::unique_ptr<void, decltype(&::CloseHandle)>;

inline Handle closing(HANDLE handle)
{
    return {handle != INVALID_HANDLE_VALUE ? handle : nullptr, ::CloseHandle};
}

/// Calls a function that fills a buffer, and returns a length beyond its size if that was too small.
template <typename Fill>
std::wstring fetched(const Fill& fill)
{
    for (std::wstring text(MAX_PATH, L'\0');; text.resize(2 * text.size())) {
        if (const DWORD length = fill(text.data(), static_cast<DWORD>(text.size())); length < text.size())
            return text.substr(0, length);
    }
}

} // namespace cldeck::win32
