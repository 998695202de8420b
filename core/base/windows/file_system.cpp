// The operations of fs that ask the system.
#include "core/base/windows/win32.h"

#include <optional>

namespace cldeck::fs {
namespace {

using namespace win32;

bool succeeded(bool ok, std::error_code& error)
{
    error = ok ? std::error_code() : std::error_code(lastError(), std::generic_category());
    return ok;
}

/// Follows links, and opens folders too.
Descriptor openToAsk(const path& file)
{
    return openFile(file, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

std::optional<BY_HANDLE_FILE_INFORMATION> factsOf(const path& file, std::error_code& error)
{
    const Descriptor opened = openToAsk(file);
    BY_HANDLE_FILE_INFORMATION facts = {};
    return succeeded(opened && ::GetFileInformationByHandle(handleOf(opened), &facts) != 0, error)
               ? std::optional(facts)
               : std::nullopt;
}

std::uint64_t joinedHalves(DWORD high, DWORD low)
{
    return (std::uint64_t{high} << 32U) | low;
}

} // namespace

file_time_type directory_entry::last_write_time(std::error_code& error) const
{
    return fs::last_write_time(m_path, error);
}

std::uintmax_t directory_entry::file_size(std::error_code& error) const
{
    return fs::file_size(m_path, error);
}

directory_iterator::directory_iterator(const path& folder, std::error_code& error)
{
    WIN32_FIND_DATAW found = {};
    HANDLE search = folder.empty() ? INVALID_HANDLE_VALUE : ::FindFirstFileW(systemPath(folder / "*").c_str(), &found);
    if (!succeeded(search != INVALID_HANDLE_VALUE, error))
        return;
    std::vector<directory_entry> entries;
    do {
        if (const std::string name = narrowed(found.cFileName); name != "." && name != "..")
            entries.emplace_back(folder / name);
    } while (::FindNextFileW(search, &found) != 0);
    ::FindClose(search);
    if (!entries.empty())
        m_left = std::make_shared<std::vector<directory_entry>>(entries.rbegin(), entries.rend());
}

directory_iterator& directory_iterator::operator++()
{
    m_left->pop_back();
    if (m_left->empty())
        m_left.reset();
    return *this;
}

bool exists(const path& file, std::error_code& error)
{
    const bool found = factsOf(file, error).has_value();
    if (error == std::errc::no_such_file_or_directory)
        error.clear();
    return found;
}

bool is_directory(const path& file, std::error_code& error)
{
    const auto facts = factsOf(file, error);
    return facts && (facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

bool is_regular_file(const path& file, std::error_code& error)
{
    const auto facts = factsOf(file, error);
    return facts && (facts->dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_DEVICE)) == 0;
}

bool is_empty(const path& folder, std::error_code& error)
{
    return directory_iterator(folder, error) == directory_iterator() && !error;
}

bool equivalent(const path& one, const path& other, std::error_code& error)
{
    const auto first = factsOf(one, error);
    const auto second = first ? factsOf(other, error) : std::nullopt;
    return first && second && first->dwVolumeSerialNumber == second->dwVolumeSerialNumber &&
           first->nFileIndexHigh == second->nFileIndexHigh && first->nFileIndexLow == second->nFileIndexLow;
}

std::uintmax_t file_size(const path& file, std::error_code& error)
{
    const auto facts = factsOf(file, error);
    return facts ? joinedHalves(facts->nFileSizeHigh, facts->nFileSizeLow) : UINTMAX_MAX;
}

file_time_type last_write_time(const path& file, std::error_code& error)
{
    using namespace std::chrono;
    const auto facts = factsOf(file, error);
    if (!facts)
        return file_time_type::min();
    // Windows counts in steps of 100 ns from 1601.
    const duration<std::int64_t, std::ratio<1, 10'000'000>> steps(
        joinedHalves(facts->ftLastWriteTime.dwHighDateTime, facts->ftLastWriteTime.dwLowDateTime));
    return file_clock::from_sys(sys_time<nanoseconds>(sys_days(year(1601) / 1 / 1) + steps));
}

path absolute(const path& file, std::error_code& error)
{
    error = file.empty() ? std::make_error_code(std::errc::invalid_argument) : std::error_code();
    return pathFrom(systemPath(file));
}

path canonical(const path& file, std::error_code& error)
{
    const Descriptor opened = openToAsk(file);
    const std::wstring name = fetched([&opened](wchar_t* into, DWORD size) {
        return opened ? ::GetFinalPathNameByHandleW(handleOf(opened), into, size, 0) : 0;
    });
    return succeeded(!name.empty(), error) ? pathFrom(name) : path();
}

path weakly_canonical(const path& file, std::error_code& error)
{
    const path whole = absolute(file, error);
    if (path real = canonical(whole, error); !real.empty() || !whole.has_relative_path())
        return real;
    return weakly_canonical(whole.parent_path(), error) / whole.filename();
}

path read_symlink(const path& link, std::error_code& error)
{
    return canonical(link, error);
}

path current_path(std::error_code& error)
{
    return absolute(".", error);
}

void current_path(const path& folder, std::error_code& error)
{
    succeeded(::SetCurrentDirectoryW(systemPath(folder).c_str()) != 0, error);
}

bool create_directory(const path& folder, std::error_code& error)
{
    const bool isNew = ::CreateDirectoryW(systemPath(folder).c_str(), nullptr) != 0;
    succeeded(isNew || ::GetLastError() == ERROR_ALREADY_EXISTS, error);
    return isNew;
}

bool create_directories(const path& folder, std::error_code& error)
{
    if (is_directory(folder, error))
        return false;
    if (folder.has_relative_path() && folder.has_parent_path())
        create_directories(folder.parent_path(), error);
    return succeeded(::CreateDirectoryW(systemPath(folder).c_str(), nullptr) != 0 || is_directory(folder, error),
                     error);
}

void create_directory_symlink(const path& target, const path& link, std::error_code& error)
{
    constexpr DWORD flags = SYMBOLIC_LINK_FLAG_DIRECTORY | SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE;
    succeeded(::CreateSymbolicLinkW(systemPath(link).c_str(), systemPath(target).c_str(), flags) != 0, error);
}

bool remove(const path& file, std::error_code& error)
{
    const std::wstring name = systemPath(file);
    const DWORD attributes = ::GetFileAttributesW(name.c_str());
    error.clear();
    return attributes != INVALID_FILE_ATTRIBUTES &&
           succeeded(
               ((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? ::RemoveDirectoryW : ::DeleteFileW)(name.c_str()) != 0,
               error);
}

void remove_all(const path& file, std::error_code& error)
{
    // A link is removed, and not what it leads to.
    if ((::GetFileAttributesW(systemPath(file).c_str()) & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)) ==
        FILE_ATTRIBUTE_DIRECTORY) {
        for (const directory_entry& entry : directory_iterator(file, error))
            remove_all(entry.path(), error);
    }
    remove(file, error);
}

} // namespace cldeck::fs
