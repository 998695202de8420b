// Windows' half of files.h, and the locks on files.
#include "core/base/file_lock.h"
#include "core/base/file_writing.h"
#include "core/base/guest.h"
#include "core/base/leftovers.h"
#include "core/base/own_process.h"
#include "core/base/windows/win32.h"

#include <fmt/format.h>

#include <random>

namespace cldeck {
namespace {

using namespace win32;

std::string randomName()
{
    return fmt::format("cldeck-{:08x}", std::random_device()());
}

Result<> writeThrough(const fs::path& path, const Descriptor& file, std::string_view bytes)
{
    return file && file.writeAll(bytes) ? Result<>() : cannotWrite(path, errno);
}

void copyPermissions(const std::wstring& from, const std::wstring& to)
{
    std::vector<char> descriptor(65536); // As large as a list of permissions can be.
    if (DWORD size = 0;
        ::GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, descriptor.data(), 65536, &size) != 0)
        ::SetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, descriptor.data());
}

/// A move is one step, but is refused while the old file is open: for a moment by a virus scanner, or for long by a
/// reader that has mapped it. ReplaceFile takes that too, in two steps, between which the name is missing.
bool putInPlace(const fs::path& draft, const fs::path& target, bool exists)
{
    const std::wstring from = systemPath(draft);
    const std::wstring to = systemPath(target);
    const bool mayReplace = exists && to.size() < MAX_PATH; // Wine's overruns a buffer with a longer name.
    if (exists)
        copyPermissions(to, from);
    for (int attempt = 0; attempt < 40; ++attempt, ::Sleep(25)) {
        if (::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0 ||
            (mayReplace && attempt >= 20 &&
             ::ReplaceFileW(to.c_str(), from.c_str(), nullptr, REPLACEFILE_IGNORE_MERGE_ERRORS, nullptr, nullptr) != 0))
            return true;
        if (lastError() != EBUSY && errno != EACCES)
            break;
    }
    return false;
}

} // namespace

/// A user's own folders are closed to other users already, so `privacy` changes nothing.
Result<> replaceFile(const fs::path& path, Privacy /*privacy*/, std::optional<std::string_view> whole,
                     const std::function<Result<>(const Descriptor&)>& write)
{
    std::error_code ignored;
    const bool exists = fs::exists(path, ignored);
    const fs::path target = exists ? fs::weakly_canonical(path, ignored) : path;
    if (exists) {
        // A rename would replace a read-only file without asking, and part a file from its hard links.
        const Descriptor old = openFile(target, GENERIC_WRITE, OPEN_EXISTING);
        BY_HANDLE_FILE_INFORMATION facts = {};
        if (const int error = errno; !old)
            return cannotWrite(path, isFolder(path) ? EISDIR : error);
        if (whole && ::GetFileInformationByHandle(handleOf(old), &facts) != 0 && facts.nNumberOfLinks > 1)
            return old.writeAll(*whole) && ::SetEndOfFile(handleOf(old)) != 0 ? Result<>()
                                                                              : cannotWrite(path, lastError());
    }
    const fs::path draft = target.parent_path() / ("." + randomName() + ".tmp");
    Leftovers().add(draft);
    Descriptor file = openFile(draft, GENERIC_WRITE, CREATE_NEW);
    Result<> outcome = file ? write(file) : cannotWrite(path, errno);
    if (outcome && ::FlushFileBuffers(handleOf(file)) == 0)
        outcome = cannotWrite(path, lastError());
    file.close();
    if (outcome && !putInPlace(draft, target, exists))
        outcome = cannotWrite(path, errno);
    fs::remove(draft, ignored);
    Leftovers().forget(draft);
    return outcome;
}

Result<Descriptor> openRegularFile(const fs::path& path)
{
    Descriptor file = openFile(path, GENERIC_READ, OPEN_EXISTING);
    if (const int error = errno; !file)
        return cannotRead(path, systemError(isFolder(path) ? EISDIR : error));
    if (::GetFileType(handleOf(file)) != FILE_TYPE_DISK)
        return cannotRead(path, Message::tr("it is not a plain file"));
    return file;
}

Result<> writeScratchFile(const fs::path& path, std::string_view bytes)
{
    return writeThrough(path, openFile(path, GENERIC_WRITE, CREATE_ALWAYS), bytes);
}

Result<> appendToFile(const fs::path& path, std::string_view bytes)
{
    return writeThrough(path, openFile(path, FILE_APPEND_DATA | SYNCHRONIZE, OPEN_ALWAYS), bytes);
}

Result<> patchFile(const fs::path& path, std::uint64_t offset, std::string_view bytes)
{
    const Descriptor file = openFile(path, GENERIC_WRITE, OPEN_EXISTING);
    ::SetFilePointerEx(handleOf(file), std::bit_cast<LARGE_INTEGER>(offset), nullptr, FILE_BEGIN);
    return writeThrough(path, file, bytes);
}

/// Windows itself resolves ".." before any link.
fs::path normalized(const fs::path& path)
{
    const fs::path whole = path.empty() ? path : pathFrom(systemPath(path));
    return whole.has_relative_path() && whole.filename().empty() ? whole.parent_path() : whole;
}

fs::path programFolder()
{
    static const fs::path folder =
        fs::path(moduleAt(reinterpret_cast<std::uintptr_t>(&programFolder)).file).parent_path();
    return folder;
}

void makePrivate(const fs::path& /*folder*/) {}

/// Windows has no such permission.
void makeExecutable(const fs::path& /*file*/) {}

Result<TemporaryFolder> TemporaryFolder::create(std::size_t /*longest*/)
{
    const fs::path path =
        pathFrom(fetched([](wchar_t* into, DWORD size) { return ::GetTempPathW(size, into); })) / randomName();
    Leftovers leftovers;
    if (::CreateDirectoryW(systemPath(path).c_str(), nullptr) == 0)
        return cannotWrite(path, lastError());
    leftovers.add(path);
    return TemporaryFolder(path);
}

Result<Descriptor> takeLock(const fs::path& lockFile)
{
    std::error_code ignored; // Opening will name the cause.
    fs::create_directories(lockFile.parent_path(), ignored);
    Descriptor file = openFile(lockFile, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    if (!file)
        return cannotWrite(lockFile, errno);
    win32::lockFile(handleOf(file), LOCKFILE_EXCLUSIVE_LOCK); // A file system without locks must still save.
    return file;
}

} // namespace cldeck
