// Which parts of a project depend on a tuned name.
#pragma once

#include "core/model/project.h"

namespace cldeck {

/// Whether the text has the name as a whole word.
bool mentions(std::string_view text, std::string_view name);
/// Whether a variable's size or contents is an expression of this name.
bool variablesDependOn(const Project& project, std::string_view name);
/// Whether the name occurs in any expression that decides a run, or in any option but the one that defines it.
bool projectUses(const Project& project, std::string_view name);
/// The tuned names of a project with `tune`, and the parameters and variables that depend on them.
std::vector<std::string> namesThatVary(const Project& project, bool tunesLocal);

} // namespace cldeck
