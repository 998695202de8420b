// Whole-file reads within a limit, atomic saves, and private temporary folders.
#pragma once

#include "core/base/descriptor.h"
#include "core/base/path.h"

#include <functional>

namespace cldeck {

/// Opens for reading. Refuses anything that could block, such as a pipe.
Result<Descriptor> openRegularFile(const fs::path& path);
/// Refuses what openRegularFile() does, and a file larger than `limit`.
Result<std::string> readFile(const fs::path& path, std::uint64_t limit);

enum class Privacy : std::uint8_t { Ordinary, OwnerOnly };

/// Replaces the file in one step or leaves it untouched. Keeps its permissions, and writes through a symbolic link.
Result<> writeFileAtomically(const fs::path& path, std::string_view bytes, Privacy privacy = Privacy::Ordinary);

/// Like writeFileAtomically(), for contents too large for memory. `next` returns an empty piece at the end.
Result<> writeFileInPieces(const fs::path& path, const std::function<Result<std::string>()>& next, Privacy privacy);

/// For scratch files, which need not survive a power cut.
Result<> writeScratchFile(const fs::path& path, std::string_view bytes);

/// Creates the file if it is missing. The bytes of one call are never interleaved with another process's.
Result<> appendToFile(const fs::path& path, std::string_view bytes);

/// Overwrites a part of an existing file.
Result<> patchFile(const fs::path& path, std::uint64_t offset, std::string_view bytes);

/// Closes a folder to other users.
void makePrivate(const fs::path& folder);
void makeExecutable(const fs::path& file);

bool isFile(const fs::path& path);
bool isFolder(const fs::path& path);
bool isEmptyFolder(const fs::path& path);

/// Absolute and without "." or "..": the one spelling by which files are compared.
fs::path normalized(const fs::path& path);

/// The folder of the program or library that this code is in. The helpers are beside it.
fs::path programFolder();

/// One of cldeck's own programs in that folder, by its name without any suffix.
fs::path helperProgram(const std::string& name);

/// Where cldeck keeps what it has measured for this user. It may not exist yet.
fs::path userDataFolder();
/// Where the user's settings and targets are.
fs::path userSettingsFolder();
/// For what can be made again.
fs::path userCacheFolder();

class TemporaryFolder {
public:
    /// It is in /tmp if the usual place would make its path longer than `longest`.
    static Result<TemporaryFolder> create(std::size_t longest = SIZE_MAX);
    TemporaryFolder(TemporaryFolder&& other) noexcept { m_path.swap(other.m_path); }
    TemporaryFolder& operator=(TemporaryFolder&& other) noexcept;
    ~TemporaryFolder();

    [[nodiscard]] const fs::path& path() const { return m_path; }

private:
    explicit TemporaryFolder(fs::path path) : m_path(std::move(path)) {}

    fs::path m_path;
};

} // namespace cldeck
