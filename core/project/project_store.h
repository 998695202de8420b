// Saves a project or its source, wherever the user wants it.
#pragma once

#include "core/model/project.h"

namespace cldeck {

/// Returns the project as saved: with its new file, and every relative path still pointing where it did. Parts of the
/// file that have not changed keep their formatting, byte for byte.
Result<Project> saveProject(Project project, const fs::path& file);

/// Follows a source to its new name, and returns whether the project has it. A bare source takes its project along to
/// the new folder.
bool renameSource(Project& project, const fs::path& from, const fs::path& to);

} // namespace cldeck
