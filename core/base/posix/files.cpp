#include "core/base/files.h"

#include "core/base/file_writing.h"
#include "core/base/leftovers.h"
#include "core/base/own_process.h"
#include "core/base/strings.h"

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <fstream>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace cldeck {
namespace {

/// Where a chain of symbolic links ends, whether or not a file is there.
fs::path throughLinks(fs::path path)
{
    constexpr int mostLinks = 40; // Beyond the kernel's own limit, stat() names the loop.
    std::error_code error;
    for (int link = 0; link < mostLinks && fs::is_symlink(path, error); ++link)
        path = path.parent_path() / fs::read_symlink(path, error);
    return path;
}

/// A hidden temporary file beside its target. It is removed unless become() renames it to the target.
class DraftFile {
public:
    DraftFile(const fs::path& target, mode_t mode)
    {
        static std::atomic<unsigned> serial;
        Leftovers leftovers;
        do { // Machines that share a folder have the same process ids.
            m_path = target.parent_path() /
                     (".cldeck-" + std::to_string(::getpid()) + "-" + std::to_string(serial++) + ".tmp");
            m_file = Descriptor(::open(m_path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
            m_error = m_file ? 0 : errno;
        } while (m_error == EEXIST);
        if (m_file)
            leftovers.add(m_path);
    }
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile()
    {
        Leftovers leftovers;
        if (m_file)
            ::unlink(m_path.c_str());
        leftovers.forget(m_path);
    }

    [[nodiscard]] const Descriptor& file() const { return m_file; }
    [[nodiscard]] int error() const { return m_error; }

    /// False at an error, with errno set.
    bool become(const fs::path& target)
    {
        if (::fsync(m_file.number()) != 0 || ::rename(m_path.c_str(), target.c_str()) != 0)
            return false;
        m_file.close();
        return true;
    }

private:
    fs::path m_path;
    Descriptor m_file;
    int m_error = 0;
};

/// Not atomic. But space is reserved first and signals are deferred, so neither a full disk nor Ctrl+C leaves half a
/// file.
Result<> overwriteFile(const fs::path& path, std::string_view bytes, Privacy privacy, off_t oldSize)
{
    const Leftovers signalsWait;
    const Descriptor file(::open(path.c_str(), O_RDWR | O_CLOEXEC));
    if (!file || (privacy == Privacy::OwnerOnly && ::fchmod(file.number(), 0600) != 0))
        return cannotWrite(path, errno);
    const auto size = static_cast<off_t>(bytes.size());
    if (const int error = size > 0 ? ::posix_fallocate(file.number(), 0, size) : 0) {
        std::ignore = ::ftruncate(file.number(), oldSize);
        return cannotWrite(path, error);
    }
    if (!file.writeAll(bytes) || ::ftruncate(file.number(), size) != 0 || ::fsync(file.number()) != 0)
        return cannotWrite(path, errno);
    return {};
}

} // namespace

/// A file that a rename cannot replace faithfully (hard links, owner, ACL, mount) is overwritten in place if it can be.
Result<> replaceFile(const fs::path& path, Privacy privacy, std::optional<std::string_view> whole,
                     const std::function<Result<>(const Descriptor&)>& write)
{
    const fs::path target = throughLinks(path);
    struct stat old{};
    const bool exists = ::stat(target.c_str(), &old) == 0;
    if (!exists && errno != ENOENT)
        return cannotWrite(path, errno);
    if (exists && !S_ISREG(old.st_mode))
        return cannotWrite(path, S_ISDIR(old.st_mode) ? EISDIR : EPERM);
    // A rename would replace a read-only file without asking.
    if (exists && ::access(target.c_str(), W_OK) != 0)
        return cannotWrite(path, errno);

    const bool ownerOnly = privacy == Privacy::OwnerOnly;
    DraftFile draft(target, ownerOnly || exists ? 0600 : 0666);
    const Descriptor& file = draft.file();
    if (exists) {
        const bool sameOwner = file && ::fchown(file.number(), old.st_uid, old.st_gid) == 0;
        const bool hasAcl = ::getxattr(target.c_str(), "system.posix_acl_access", nullptr, 0) > 0;
        if (whole && (old.st_nlink > 1 || (!ownerOnly && (!sameOwner || hasAcl))))
            return overwriteFile(path, *whole, privacy, old.st_size);
        if (!ownerOnly)
            ::fchmod(file.number(), old.st_mode & 07777U);
    }
    if (!file)
        return cannotWrite(path, draft.error());
    CLDECK_CHECK(write(file));
    if (draft.become(target))
        return {};
    // A file that is mounted into a container cannot be renamed over.
    return errno == EBUSY && whole ? overwriteFile(path, *whole, privacy, old.st_size) : cannotWrite(path, errno);
}

Result<Descriptor> openRegularFile(const fs::path& path)
{
    Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status{};
    if (!file || ::fstat(file.number(), &status) != 0)
        return cannotRead(path, systemError(errno));
    if (!S_ISREG(status.st_mode))
        return cannotRead(path, S_ISDIR(status.st_mode) ? systemError(EISDIR) : Message::tr("it is not a plain file"));
    return file;
}

Result<> writeScratchFile(const fs::path& path, std::string_view bytes)
{
    const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    if (!file || !file.writeAll(bytes))
        return cannotWrite(path, errno);
    return {};
}

Result<> appendToFile(const fs::path& path, std::string_view bytes)
{
    const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (!file || !file.writeAll(bytes))
        return cannotWrite(path, errno);
    return {};
}

Result<> patchFile(const fs::path& path, std::uint64_t offset, std::string_view bytes)
{
    const Descriptor file(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!file || ::lseek(file.number(), static_cast<off_t>(offset), SEEK_SET) < 0 || !file.writeAll(bytes))
        return cannotWrite(path, errno);
    return {};
}

void makeExecutable(const fs::path& file)
{
    std::error_code ignored;
    fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add, ignored);
}

void makePrivate(const fs::path& folder)
{
    ::chmod(folder.c_str(), 0700);
}

fs::path normalized(const fs::path& path)
{
    std::error_code error;
    const fs::path absolute = fs::absolute(path, error);
    if (error)
        return path;
    // After a symbolic link, ".." is the parent of its target, which only the file system knows.
    fs::path result;
    for (const auto& part : absolute) {
        if (part == "..") {
            const fs::path real = fs::is_symlink(result, error) ? fs::canonical(result, error) : result;
            result = (real.empty() ? result : real).parent_path();
        } else if (part != "." && !part.empty()) {
            result /= part;
        }
    }
    return result;
}

fs::path programFolder()
{
    static const fs::path folder = [] {
        // In the library, this code lies in a shared object. Its file is found among the mappings, by an address in it.
        const auto address = reinterpret_cast<std::uintptr_t>(&programFolder);
        std::ifstream mappings("/proc/self/maps");
        for (std::string line; std::getline(mappings, line);) {
            const std::string_view range = std::string_view(line).substr(0, line.find(' '));
            const auto bounds = split(range, '-');
            if (parseWhole<std::uintptr_t>(bounds.front(), 16) <= address &&
                address < parseWhole<std::uintptr_t>(bounds.back(), 16) && contains(line, "/"))
                return fs::path(line.substr(line.find('/'))).parent_path();
        }
        return fs::path();
    }();
    return folder;
}

Result<TemporaryFolder> TemporaryFolder::create(std::size_t longest)
{
    std::error_code unusable;
    const fs::path preferred = fs::temp_directory_path(unusable);
    std::string name = normalized(unusable ? "/tmp" : preferred) / "cldeck-XXXXXX";
    if (name.size() > longest)
        name = "/tmp/cldeck-XXXXXX";
    Leftovers leftovers;
    if (::mkdtemp(name.data()) == nullptr)
        return cannotWrite(name, errno);
    leftovers.add(name);
    return TemporaryFolder(name);
}

} // namespace cldeck
