// Lets a data file set the parameters that give its variable's size.
#pragma once

#include "core/model/project.h"

namespace cldeck {

/// It applies where the size is "NAME" or "k * NAME" in each dimension, and no other file depends on those parameters.
/// A picture whose variable has no size sets WIDTH and HEIGHT.
/// Expected files of the old size are then dropped. A file that cannot be read changes nothing, and a run says why.
void followFileSize(Project& project, const std::string& variable);

} // namespace cldeck
