// Saves a project, wherever the user wants it.
#pragma once

#include "core/model/project.h"

namespace cldeck {

/// Returns the project as saved: with its new file, and every relative path still pointing where it did. Parts of the
/// file that have not changed keep their formatting, byte for byte.
Result<Project> saveProject(Project project, const fs::path& file);

} // namespace cldeck
