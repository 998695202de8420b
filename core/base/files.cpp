#include "core/base/files.h"

#include "core/base/own_process.h"
#include "core/base/units.h"

#include <atomic>
#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace cldeck {
namespace {

auto cannotRead(const fs::path& path, const Message& cause)
{
    return badInput(Message::tr("Cannot read %1: %2.").with(path.string(), cause));
}

auto cannotWrite(const fs::path& path, int code)
{
    return badInput(Message::tr("Cannot write %1: %2.").with(path.string(), systemError(code)));
}

/// `write` fills the draft.
Result<> replaceFile(const fs::path& path, Privacy privacy, const std::function<Result<>(const Descriptor&)>& write)
{
    std::error_code missing;
    const fs::path resolved = fs::canonical(path, missing);
    const fs::path& target = missing ? path : resolved;

    struct stat old{};
    const bool exists = ::stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return cannotWrite(path, S_ISDIR(old.st_mode) ? EISDIR : EPERM);
    // A rename would replace a read-only file without asking.
    if (exists && ::access(target.c_str(), W_OK) != 0)
        return cannotWrite(path, errno);

    static std::atomic<unsigned> serial;
    const fs::path draft =
        target.parent_path() / (".cldeck-" + std::to_string(::getpid()) + "-" + std::to_string(serial++) + ".tmp");
    const bool ownerOnly = privacy == Privacy::OwnerOnly;
    const Descriptor file(
        ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, ownerOnly || exists ? 0600 : 0666));
    if (!file)
        return cannotWrite(path, errno);
    if (exists && !ownerOnly)
        ::fchmod(file.number(), old.st_mode & 07777U);
    Result<> outcome = write(file);
    if (outcome && (::fsync(file.number()) != 0 || ::rename(draft.c_str(), target.c_str()) != 0))
        outcome = cannotWrite(path, errno);
    if (!outcome)
        ::unlink(draft.c_str());
    return outcome;
}

} // namespace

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

Result<std::string> readFile(const fs::path& path, std::uint64_t limit)
{
    CLDECK_TRY(const Descriptor file, openRegularFile(path));
    struct stat status{};
    ::fstat(file.number(), &status);
    const auto size = static_cast<std::uint64_t>(status.st_size);
    if (size > limit)
        return cannotRead(path,
                          Message::tr("it has %1, and the limit is %2").with(formatBytes(size), formatBytes(limit)));

    std::string bytes(size, '\0');
    errno = EIO; // Stands if the file shrinks while it is read.
    if (!file.readExactly(bytes.data(), bytes.size()))
        return cannotRead(path, systemError(errno));
    return bytes;
}

Result<> writeFileAtomically(const fs::path& path, std::string_view bytes, Privacy privacy)
{
    return replaceFile(path, privacy, [&](const Descriptor& file) {
        return file.writeAll(bytes) ? Result<>() : cannotWrite(path, errno);
    });
}

Result<> writeFileInPieces(const fs::path& path, const std::function<Result<std::string>()>& next, Privacy privacy)
{
    return replaceFile(path, privacy, [&](const Descriptor& file) -> Result<> {
        while (true) {
            CLDECK_TRY(const std::string piece, next());
            if (piece.empty())
                return {};
            if (!file.writeAll(piece))
                return cannotWrite(path, errno);
        }
    });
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

fs::path userDataFolder()
{
    const std::string home = environmentVariable("HOME").value_or(".");
    return fs::path(environmentVariable("XDG_DATA_HOME").value_or(home + "/.local/share")) / "cldeck";
}

bool isFile(const fs::path& path)
{
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool isFolder(const fs::path& path)
{
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool isEmptyFolder(const fs::path& path)
{
    std::error_code ignored;
    return isFolder(path) && fs::is_empty(path, ignored);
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
    std::error_code ignored;
    return fs::read_symlink("/proc/self/exe", ignored).parent_path();
}

Result<TemporaryFolder> TemporaryFolder::create()
{
    std::error_code unusable;
    const fs::path preferred = fs::temp_directory_path(unusable);
    std::string name = normalized(unusable ? "/tmp" : preferred) / "cldeck-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr)
        return cannotWrite(name, errno);
    return TemporaryFolder(name);
}

TemporaryFolder& TemporaryFolder::operator=(TemporaryFolder&& other) noexcept
{
    m_path.swap(other.m_path);
    return *this;
}

TemporaryFolder::~TemporaryFolder()
{
    std::error_code ignored;
    if (!m_path.empty())
        fs::remove_all(m_path, ignored);
}

} // namespace cldeck
