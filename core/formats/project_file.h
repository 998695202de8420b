// The .cldeck format, which docs/project-file.md describes.
#pragma once

#include "core/model/project.h"

namespace cldeck {

constexpr std::uint64_t projectFormat = 1;

/// The result has no file and no folder yet.
Result<Project> parseProject(std::string_view text);
/// Writes keys in a stable order, with a line for each variable and launch, so that the file diffs well.
std::string formatProject(const Project& project);

bool isProjectFile(const fs::path& path);
/// Opens a .cldeck file. Any other file is taken for a bare source.
Result<Project> openProject(const fs::path& path);

} // namespace cldeck
