#include "core/base/windows/win32.h"

#include "core/base/platform.h"
#include "core/base/strings.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>

#include <fcntl.h>
#include <io.h>

namespace cldeck {

const bool platform::isWindows = true;
const char platform::listSeparator = ';';
const char* const platform::programSuffix = ".exe";

namespace win32 {
namespace {

OVERLAPPED lockedByte()
{
    OVERLAPPED place = {};
    place.OffsetHigh = 0x7FFFFFFF;
    return place;
}

} // namespace

std::wstring widened(std::string_view utf8)
{
    std::wstring wide(utf8.size(), L'\0');
    const int size = static_cast<int>(utf8.size());
    wide.resize(static_cast<std::size_t>(::MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size)));
    return wide;
}

std::string narrowed(std::wstring_view wide)
{
    std::string utf8(3 * wide.size(), '\0');
    const int size = static_cast<int>(wide.size());
    utf8.resize(static_cast<std::size_t>(
        ::WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, utf8.data(), 3 * size, nullptr, nullptr)));
    return utf8;
}

std::wstring systemPath(const fs::path& path)
{
    constexpr std::size_t longestPlain = MAX_PATH - 13; // A folder must leave room for a name of 8.3 characters.
    const std::wstring given = widened(path.native());
    std::wstring full =
        fetched([&](wchar_t* into, DWORD size) { return ::GetFullPathNameW(given.c_str(), size, into, nullptr); });
    if (full.size() <= longestPlain || full.starts_with(LR"(\\?\)"))
        return full;
    return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

fs::path pathFrom(std::wstring_view wide)
{
    if (wide.starts_with(LR"(\\?\UNC\)"))
        return "/" + narrowed(wide.substr(7));
    std::string text = narrowed(wide.substr(wide.starts_with(LR"(\\?\)") ? 4 : 0));
    // Editors give the drive in lower case, and paths are compared as text.
    if (text.size() > 1 && text[1] == ':' && text[0] >= 'a')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

fs::path fileOf(HMODULE module)
{
    return pathFrom(fetched([module](wchar_t* into, DWORD size) { return ::GetModuleFileNameW(module, into, size); }));
}

int lastError()
{
    static constexpr auto known = std::to_array<std::pair<DWORD, int>>({{ERROR_FILE_NOT_FOUND, ENOENT},
                                                                        {ERROR_PATH_NOT_FOUND, ENOENT},
                                                                        {ERROR_INVALID_DRIVE, ENOENT},
                                                                        {ERROR_BAD_NETPATH, ENOENT},
                                                                        {ERROR_DIRECTORY, ENOTDIR},
                                                                        {ERROR_ACCESS_DENIED, EACCES},
                                                                        {ERROR_PRIVILEGE_NOT_HELD, EPERM},
                                                                        {ERROR_SHARING_VIOLATION, EBUSY},
                                                                        {ERROR_LOCK_VIOLATION, EBUSY},
                                                                        {ERROR_USER_MAPPED_FILE, EBUSY},
                                                                        {ERROR_DISK_FULL, ENOSPC},
                                                                        {ERROR_HANDLE_DISK_FULL, ENOSPC},
                                                                        {ERROR_WRITE_PROTECT, EROFS},
                                                                        {ERROR_FILE_EXISTS, EEXIST},
                                                                        {ERROR_ALREADY_EXISTS, EEXIST},
                                                                        {ERROR_DIR_NOT_EMPTY, ENOTEMPTY},
                                                                        {ERROR_BROKEN_PIPE, EPIPE},
                                                                        {ERROR_NO_DATA, EPIPE},
                                                                        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
                                                                        {ERROR_COMMITMENT_LIMIT, ENOMEM},
                                                                        {ERROR_BAD_EXE_FORMAT, ENOEXEC},
                                                                        {ERROR_INVALID_NAME, EINVAL},
                                                                        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG}});
    const auto* found = std::ranges::find(known, ::GetLastError(), &std::pair<DWORD, int>::first);
    return errno = found != known.end() ? found->second : EIO;
}

Descriptor owning(HANDLE handle)
{
    if (handle == nullptr || handle == INVALID_HANDLE_VALUE) {
        lastError();
        return {};
    }
    return Descriptor(::_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_BINARY | _O_NOINHERIT));
}

HANDLE handleOf(const Descriptor& descriptor)
{
    return descriptor ? std::bit_cast<HANDLE>(::_get_osfhandle(descriptor.number())) : INVALID_HANDLE_VALUE;
}

Descriptor openFile(const fs::path& path, DWORD access, DWORD disposition, DWORD flags)
{
    constexpr DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return owning(::CreateFileW(systemPath(path).c_str(), access, sharing, nullptr, disposition, flags, nullptr));
}

bool lockFile(HANDLE file, DWORD flags)
{
    OVERLAPPED place = lockedByte();
    return ::LockFileEx(file, flags, 0, 1, 0, &place) != 0;
}

bool isLocked(HANDLE file)
{
    // Whoever tests takes the lock for a moment, so one refusal proves nothing.
    for (int attempt = 0; attempt < 3; ++attempt) {
        if (OVERLAPPED place = lockedByte(); lockFile(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY))
            return ::UnlockFileEx(file, 0, 1, 0, &place) == 0;
        if (::GetLastError() != ERROR_LOCK_VIOLATION)
            return false;
        ::SwitchToThread();
    }
    return true;
}

void* mapFile(HANDLE file, std::uint64_t offset, std::uint64_t size, bool writable)
{
    const std::uint64_t end = offset + size;
    const Handle mapping =
        closing(::CreateFileMappingW(file, nullptr, writable ? PAGE_READWRITE : PAGE_READONLY,
                                     static_cast<DWORD>(end >> 32U), static_cast<DWORD>(end), nullptr));
    void* view = mapping ? ::MapViewOfFile(mapping.get(), writable ? FILE_MAP_WRITE : FILE_MAP_READ,
                                           static_cast<DWORD>(offset >> 32U), static_cast<DWORD>(offset), size)
                         : nullptr;
    if (view == nullptr)
        lastError();
    return view;
}

} // namespace win32
} // namespace cldeck
