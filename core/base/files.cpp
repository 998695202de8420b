#include "core/base/files.h"

#include "core/base/file_writing.h"
#include "core/base/leftovers.h"
#include "core/base/platform.h"
#include "core/base/units.h"

#include <cerrno>

namespace cldeck {

tl::unexpected<Error> cannotRead(const fs::path& path, const Message& cause)
{
    return badInput(Message::tr("Cannot read %1: %2.").with(path.string(), cause));
}

tl::unexpected<Error> cannotWrite(const fs::path& path, int code)
{
    return badInput(Message::tr("Cannot write %1: %2.").with(path.string(), systemError(code)));
}

Result<std::string> readFile(const fs::path& path, std::uint64_t limit)
{
    CLDECK_TRY(const Descriptor file, openRegularFile(path));
    const std::uint64_t size = file.size();
    if (size > limit)
        return cannotRead(path,
                          Message::tr("it has %1, and the limit is %2").with(formatBytes(size), formatBytes(limit)));

    std::string bytes(size, '\0');
    errno = EIO; // The error to report if the file shrinks while it is read.
    if (!file.readExactly(bytes.data(), bytes.size()))
        return cannotRead(path, systemError(errno));
    return bytes;
}

fs::path helperProgram(const std::string& name)
{
    return programFolder() / (name + platform::programSuffix);
}

Result<> writeFileAtomically(const fs::path& path, std::string_view bytes, Privacy privacy)
{
    return replaceFile(path, privacy, bytes, [&](const Descriptor& file) {
        return file.writeAll(bytes) ? Result<>() : cannotWrite(path, errno);
    });
}

Result<> writeFileInPieces(const fs::path& path, const std::function<Result<std::string>()>& next, Privacy privacy)
{
    return replaceFile(path, privacy, std::nullopt, [&](const Descriptor& file) -> Result<> {
        while (true) {
            CLDECK_TRY(const std::string piece, next());
            if (piece.empty())
                return {};
            if (!file.writeAll(piece))
                return cannotWrite(path, errno);
        }
    });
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

TemporaryFolder& TemporaryFolder::operator=(TemporaryFolder&& other) noexcept
{
    m_path.swap(other.m_path);
    return *this;
}

TemporaryFolder::~TemporaryFolder()
{
    if (m_path.empty())
        return;
    std::error_code ignored;
    fs::remove_all(m_path, ignored);
    Leftovers().forget(m_path);
}

} // namespace cldeck
