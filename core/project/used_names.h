// The names of variables and parameters that the parts of a project mention.
#pragma once

#include "core/model/project.h"

#include <set>

namespace cldeck {

using UsedNames = std::set<std::string, std::less<>>;

void addUsedNames(std::string_view expression, UsedNames& names);
void addUsedNames(const Variable& variable, UsedNames& names);
void addUsedNames(const Step& step, UsedNames& names);
UsedNames namesUsedBy(const Project& project);

bool isLaunchOf(const std::string& kernel, const Step& step);

} // namespace cldeck
