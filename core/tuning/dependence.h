// Which parts of a project follow a tuned name.
#pragma once

#include "core/model/project.h"

namespace cldeck {

/// As a whole word.
bool mentions(std::string_view text, std::string_view name);
/// Whether a variable's size or contents is an expression of this name.
bool variablesDependOn(const Project& project, std::string_view name);
/// Whether any expression that decides a run has this name, or any option but the one that defines it.
bool projectUses(const Project& project, std::string_view name);
/// The tuned names of a project with `tune`, and the parameters and variables that follow them.
std::vector<std::string> namesThatVary(const Project& project, bool tunesLocal);

} // namespace cldeck
