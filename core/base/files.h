// Whole-file reads within a limit, atomic saves, and private temporary folders.
#pragma once

#include "core/base/result.h"

#include <filesystem>

namespace cldeck {

namespace fs = std::filesystem;

/// Refuses what is larger than `limit`, and anything that could block, such as a pipe.
Result<std::string> readFile(const fs::path& path, std::uint64_t limit);

enum class Privacy : std::uint8_t { Ordinary, OwnerOnly };

/// Replaces the file in one step or leaves it untouched. Keeps its permissions, and writes through a symbolic link.
Result<> writeFileAtomically(const fs::path& path, std::string_view bytes, Privacy privacy = Privacy::Ordinary);

/// For scratch files, which need not survive a power cut.
Result<> writeScratchFile(const fs::path& path, std::string_view bytes);

bool isFile(const fs::path& path);
bool isFolder(const fs::path& path);
bool isEmptyFolder(const fs::path& path);

/// Absolute and without "." or "..": the one spelling by which files are compared.
fs::path normalized(const fs::path& path);

/// Where the running program's file is. Its helpers are beside it.
fs::path programFolder();

class TemporaryFolder {
public:
    static Result<TemporaryFolder> create();
    TemporaryFolder(TemporaryFolder&& other) noexcept { m_path.swap(other.m_path); }
    TemporaryFolder& operator=(TemporaryFolder&& other) noexcept;
    ~TemporaryFolder();

    [[nodiscard]] const fs::path& path() const { return m_path; }

private:
    explicit TemporaryFolder(fs::path path) : m_path(std::move(path)) {}

    fs::path m_path;
};

} // namespace cldeck
