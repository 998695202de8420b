// Saves a project, wherever the user wants it.
#pragma once

#include "core/model/project.h"

namespace cldeck {

/// Returns the project as it now is: with its new file, and every relative path still pointing where it did.
/// What has not changed keeps its bytes.
Result<Project> saveProject(Project project, const fs::path& file);

} // namespace cldeck
